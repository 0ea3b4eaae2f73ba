"""Builds the module with CMake: into a folder for `make python`, or into a wheel for pip (PEP 517 and 660).

It needs no other Python package, so pip can install from a checkout with no network.
"""
import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.findall(r"project\(sobremesa VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0]
NAME = f"sobremesa-{VERSION}"
WORK = ROOT / "build" / f"python-{sys.implementation.cache_tag}"
METADATA = f"""Metadata-Version: 2.2
Name: sobremesa
Version: {VERSION}
Summary: Exact solvers, opponents and a coach for Conecta 4 and Generala
Requires-Python: >=3.9
Provides-Extra: arrays
Requires-Dist: numpy; extra == "arrays"
"""


def cmake(*arguments: object) -> None:
    """Runs CMake. One that pip installed is a Python script, which cannot find its own package if it inherits the
    variables by which pip isolates a build."""
    environment = dict(os.environ)
    if "pip-build-env-" in environment.get("PYTHONPATH", ""):
        del environment["PYTHONPATH"]
        environment.pop("PYTHONNOUSERSITE", None)
    subprocess.check_call(["cmake", *map(str, arguments)], env=environment)


def build_into(folder: Path) -> None:
    """Compiles the package for the running interpreter, and puts it in `folder`."""
    options = [f"-DPython_EXECUTABLE={sys.executable}", f"-DSOBREMESA_WERROR={os.environ.get('WERROR') or 'OFF'}"]
    cmake(
        "-S",
        ROOT / "python",
        "-B",
        WORK,
        "-G",
        "Ninja",
        "--log-level=WARNING",
        "-DCMAKE_INSTALL_MESSAGE=NEVER",
        *options,
    )
    cmake("--build", WORK, "--parallel", os.environ.get("JOBS") or os.cpu_count() or 1)
    cmake("--install", WORK, "--prefix", folder)


def write_wheel(wheel_directory: str, files: dict[str, bytes]) -> str:
    """Writes a wheel that installs those files, and returns its name."""
    python = f"cp{sysconfig.get_config_var('py_version_nodot')}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    info = f"{NAME}.dist-info"
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: sobremesa\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = ""
    with zipfile.ZipFile(Path(wheel_directory, f"{NAME}-{tag}.whl"), "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
            record += f"{name},sha256={digest},{len(content)}\n"
        wheel.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")
    return f"{NAME}-{tag}.whl"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    """Writes the wheel, and returns its name."""
    with tempfile.TemporaryDirectory() as folder:
        build_into(Path(folder))
        files = {str(file.relative_to(folder)): file.read_bytes() for file in Path(folder).rglob("*.*")}
    return write_wheel(wheel_directory, files)


def build_editable(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    """Writes a wheel that points to a build whose Python files are links to the checkout's, and returns its name."""
    folder = WORK / "editable"
    shutil.rmtree(folder, ignore_errors=True)
    build_into(folder)
    for source in (ROOT / "python" / "sobremesa").glob("*.*"):
        link = folder / "sobremesa" / source.name
        link.unlink()
        link.symlink_to(source)
    return write_wheel(wheel_directory, {"sobremesa.pth": os.fsencode(folder) + b"\n"})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """Writes the last commit as a source archive, and returns its name."""
    archive = Path(sdist_directory, f"{NAME}.tar.gz").resolve()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "PKG-INFO").write_text(METADATA)
        command = [
            "git",
            "archive",
            f"--prefix={NAME}/",
            f"--add-file={folder}/PKG-INFO",
            f"--output={archive}",
            "HEAD",
        ]
        subprocess.check_call(command, cwd=ROOT)
    return archive.name


if __name__ == "__main__":
    build_into(Path(sys.argv[1]).resolve())

"""Builds the module with CMake: into a folder for `make python`, or into a wheel for pip (PEP 517).

It needs no other Python package, so pip can install from a checkout with no network.
"""
import base64
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.findall(r"project\(sobremesa VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0]
NAME = f"sobremesa-{VERSION}"
METADATA = f"""Metadata-Version: 2.1
Name: sobremesa
Version: {VERSION}
Summary: Exact solvers, opponents and a coach for Conecta 4 and Generala
Requires-Python: >=3.9
"""


def build_into(folder: Path) -> None:
    """Compiles the package for the running interpreter, and puts it in `folder`."""
    work = ROOT / "build" / f"python-{sys.implementation.cache_tag}"
    options = [f"-DPython_EXECUTABLE={sys.executable}", f"-DSOBREMESA_WERROR={os.environ.get('WERROR') or 'OFF'}"]
    subprocess.check_call(["cmake", "-S", ROOT / "python", "-B", work, "-G", "Ninja", "--log-level=WARNING", *options])
    subprocess.check_call(["cmake", "--build", work, "--parallel", os.environ.get("JOBS") or str(os.cpu_count() or 1)])
    subprocess.check_call(["cmake", "--install", work, "--prefix", folder], stdout=subprocess.DEVNULL)


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    """Writes the wheel, and returns its name."""
    python = f"cp{sysconfig.get_config_var('py_version_nodot')}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    with tempfile.TemporaryDirectory() as folder:
        build_into(Path(folder))
        files = {str(file.relative_to(folder)): file.read_bytes() for file in Path(folder).rglob("*.*")}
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

#!/usr/bin/env bash
# Builds the Python module for the `python3` on the PATH, into build/python.
#
#   python.sh        builds it
#   python.sh test   also lints it, and tests it as pip installs it from this checkout
set -euo pipefail
cd "$(dirname "$0")/.."
export PYTHONDONTWRITEBYTECODE=1

scripts/packages.sh "${1:+$1-}python"
python=python3
# The tests need NumPy, and Debian's is only for Debian's interpreter.
if [ "${1:-}" = test ] && ! python3 -c 'import numpy' 2>/dev/null; then python=/usr/bin/python3; fi
$python python/build_backend.py build/python
if [ "${1:-}" != test ]; then
    echo "Built. Try: PYTHONPATH=build/python python3 -c 'import sobremesa; help(sobremesa)'"
    exit
fi

black --quiet --check --diff python examples bench tests/docs
flake8 --max-line-length 120 python examples bench tests/docs
mypy python/sobremesa python/build_backend.py python/tests examples/bots examples/python bench tests/docs

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
$python -m pip install --quiet --no-index --disable-pip-version-check --target "$scratch/installed" .
XDG_CACHE_HOME=$scratch/cache PYTHONPATH=$scratch/installed timeout 600 $python -m unittest discover -s python/tests

# An editable install imports the checkout's own files.
$python -m pip install --quiet --no-index --disable-pip-version-check --target "$scratch/editable" --editable .
$python - "$scratch/editable" <<'PYTHON'
import pathlib, site, sys
site.addsitedir(sys.argv[1])
import sobremesa
assert pathlib.Path(sobremesa.__file__).resolve() == pathlib.Path("python/sobremesa/__init__.py").resolve()
assert sobremesa.solve("3342", "7x6") == -2
PYTHON

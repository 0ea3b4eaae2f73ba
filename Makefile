# The commands that people type. CMake does the building.
#
#   make               builds build/sobremesa
#   make play          builds it, and opens the menu of games
#   make web           builds it, and opens the games in the browser
#   make install       installs it and its libraries in $(DESTDIR)$(PREFIX); `make uninstall` removes them
#   make package       builds the Debian packages, in build/
#   make site          builds the games as a static site, build/site, and as one file, build/sobremesa.html
#   make windows       builds build/windows/sobremesa.exe, and its installer
#   make python        builds the Python module, in build/python
#   make mpi           builds build/sobremesa-mpi, which proves on a cluster; `make test-mpi` tests it
#   make release       gathers the installer, the program, the packages and the one file in build/release
#   make check         the quick tests, and the linters on what has changed
#   make test          builds everything, and runs every test of the games
#   make test-package  tests the packages and `make install`
#   make test-site     tests the site; `make test-python` tests the module
#   make test-upgrade  builds the released site from git, plays on it, and updates it to this one
#   make test-windows  tests the Windows program under Wine
#   make test-arm64    builds for ARM64, and runs the unit tests under qemu
#   make test-libcxx   builds with clang and libc++, and runs the unit tests
#   make sanitize      runs the tests under clang's sanitizers
#   make fuzz          fuzzes the parsers
#   make bench         measures, and writes docs/benchmarks.md, which says how to give it peers
#   make lint          checks layout and style
#   make format        applies the layout
#
# Each first installs the packages that it lacks. With CI set, warnings are errors.

BUILD ?= build
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
WERROR ?= $(if $(CI),ON,OFF)
PREFIX ?= /usr/local
export PREFIX DESTDIR

# Under `sudo make install` the checkout's owner still does the building, so that the build stays theirs.
AS_OWNER := $(if $(filter root:$(SUDO_USER),$(shell id -un):$(shell stat -c %U .)),sudo -H -u $(SUDO_USER))
CONFIGURE = $(AS_OWNER) cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING -DSOBREMESA_WERROR=$(WERROR) $(CMAKE_FLAGS)
COMPILE = $(AS_OWNER) cmake --build $(BUILD) -j $(JOBS)

.PHONY: program play web installable install uninstall package check test test-package sanitize fuzz lint format clean
.PHONY: release site test-site test-upgrade python test-python windows test-windows program-tests test-arm64 test-libcxx
.PHONY: mpi test-mpi bench

# A new build folder leaves the tests out, since players have not got their libraries.
program:
	@scripts/packages.sh build
	@$(CONFIGURE) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-DSOBREMESA_DEVELOP=OFF)
	@$(COMPILE) --target sobremesa

play: program
	@$(BUILD)/sobremesa --data-dir "$${SOBREMESA_DATA:-$$HOME/Sobremesa}"

web: program
	@$(BUILD)/sobremesa web --data-dir "$${SOBREMESA_DATA:-$$HOME/Sobremesa}"

mpi:
	@scripts/packages.sh mpi
	@$(CONFIGURE) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-DSOBREMESA_DEVELOP=OFF) -DSOBREMESA_MPI=ON
	@$(COMPILE) --target sobremesa-mpi

test-mpi: program mpi
	@BUILD=$(BUILD) tests/mpi/mpi_test.sh

installable: program
	@$(COMPILE) --target installable

install: installable
	@scripts/install.sh install $(BUILD)

uninstall:
	@scripts/install.sh uninstall

package: installable
	@scripts/packages.sh package
	@rm -f $(BUILD)/*.deb
	@umask 022 && $(AS_OWNER) cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

release: package windows site
	@BUILD=$(BUILD) scripts/release.sh

# What checks and tests the page. Playing needs none of it.
node_modules/.package-lock.json: package-lock.json
	@scripts/packages.sh test
	@npm ci --ignore-scripts --no-audit --no-fund

check: node_modules/.package-lock.json
	@JOBS=$(JOBS) scripts/check.sh

test: node_modules/.package-lock.json
	@scripts/packages.sh test
	@$(CONFIGURE) -DSOBREMESA_DEVELOP=ON
	@$(COMPILE)
	@ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error

program-tests:
	@scripts/packages.sh test
	@$(CONFIGURE) -DSOBREMESA_DEVELOP=ON
	@$(COMPILE) --target program_tests

test-package: package
	@scripts/packages.sh test-package
	@printf '%s\n' tests/install/*_test.sh | BUILD=$(BUILD) xargs -n 1 -P $(JOBS) bash

site python windows:
	@JOBS=$(JOBS) WERROR=$(WERROR) scripts/$@.sh

test-site: node_modules/.package-lock.json
test-windows: node_modules/.package-lock.json program-tests
test-site test-python test-windows:
	@BUILD=$(BUILD) JOBS=$(JOBS) WERROR=$(WERROR) scripts/$(@:test-%=%).sh test

test-upgrade: site node_modules/.package-lock.json
	@JOBS=$(JOBS) scripts/released.sh site
	@SOBREMESA_RELEASED_SITE=build/released/build/site node --test tests/site/upgrade.test.js

test-arm64 test-libcxx:
	@JOBS=$(JOBS) scripts/$(@:test-%=%).sh

sanitize fuzz:
	@scripts/packages.sh sanitize
	@JOBS=$(JOBS) scripts/$@.sh

bench: site python node_modules/.package-lock.json
	@scripts/packages.sh test time:time python3-numpy:f2py
	@scripts/site.sh relay
	@JOBS=$(JOBS) scripts/released.sh program site
	@$(CONFIGURE) -DSOBREMESA_DEVELOP=ON
	@$(COMPILE) --target sobremesa connect4_solver_bench connect4_engine_bench coach_bench rival_bench generala_bench
	@python3 -B bench/run.py --build $(BUILD) --positions '$(POSITIONS)' --c4 '$(C4)' --fairy '$(FAIRY)' \
		--reference '$(REFERENCE)' $(if $(TINY),--tiny) $(PARTS)

lint: node_modules/.package-lock.json
	@scripts/packages.sh lint
	@JOBS=$(JOBS) scripts/lint.sh
	@npm run --silent lint

format: node_modules/.package-lock.json
	@scripts/packages.sh lint
	@git ls-files -z --cached --others --exclude-standard '*.cpp' '*.hpp' | xargs -0 clang-format-19 -i
	@npm run --silent format

clean:
	rm -rf $(BUILD)

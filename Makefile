# The commands that people type. CMake does the building.
#
#   make          builds build/sobremesa
#   make play     builds it, and opens the menu of games
#   make web      builds it, and opens the games in the browser
#   make test     builds everything, and runs every test
#   make lint     checks layout and style
#   make format   applies the layout
#   make sanitize runs the tests under clang's sanitizers
#   make fuzz     fuzzes the parsers
#
# Each first installs the packages that it lacks. With CI set, warnings are errors.

BUILD ?= build
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
WERROR ?= $(if $(CI),ON,OFF)
CONFIGURE = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING -DSOBREMESA_WERROR=$(WERROR) $(CMAKE_FLAGS)

.PHONY: program play web test lint format sanitize fuzz clean

program:
	@scripts/packages.sh build
	@$(CONFIGURE) -DSOBREMESA_DEVELOP=OFF
	@cmake --build $(BUILD) -j $(JOBS) --target sobremesa

play: program
	@$(BUILD)/sobremesa --data-dir "$${SOBREMESA_DATA:-$$HOME/Sobremesa}"

web: program
	@$(BUILD)/sobremesa web --data-dir "$${SOBREMESA_DATA:-$$HOME/Sobremesa}"

# What checks and tests the page. Playing needs none of it.
node_modules/.package-lock.json: package-lock.json
	@scripts/packages.sh test
	@npm ci --ignore-scripts --no-audit --no-fund

test: node_modules/.package-lock.json
	@scripts/packages.sh test
	@$(CONFIGURE) -DSOBREMESA_DEVELOP=ON
	@cmake --build $(BUILD) -j $(JOBS)
	@ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error

lint: node_modules/.package-lock.json
	@scripts/packages.sh lint
	@JOBS=$(JOBS) scripts/lint.sh
	@npm run --silent lint

format: node_modules/.package-lock.json
	@scripts/packages.sh lint
	@git ls-files -z --cached --others --exclude-standard '*.cpp' '*.hpp' | xargs -0 clang-format-19 -i
	@npm run --silent format

sanitize fuzz:
	@scripts/packages.sh sanitize
	@JOBS=$(JOBS) scripts/$@.sh

clean:
	rm -rf $(BUILD)

# Every target sets up what it needs in .venv. Only Python 3.11+ and make must be installed,
# and Node.js for the web page's targets.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
STUBS := micropython-rp2-rpi-pico-stubs==1.29.0.post1 micropython-stdlib-stubs==1.29.0.post2

# Stamps of finished set-up. Each is made again when the file that describes it changes.
PLAYER := $(VENV)/player.stamp
DEVELOPER := $(VENV)/developer.stamp
TYPINGS := $(VENV)/typings.stamp
NODE_MODULES := web/node_modules/.package-lock.json

# Only from make's command line: many shells export a PORT or BOARD that means something else.
given = $(if $(filter command line,$(origin $(2))),$(if $($(2)),$(1) "$($(2))"))
BOARD_FLAG = $(call given,--board,BOARD)
PORT_FLAG = $(call given,--port,PORT)

.PHONY: help play flash doctor test test-long lint bench bench-quick bench-host firmware packages images screens assets
.PHONY: web serve test-web lint-web bench-web

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

play: $(PLAYER) ## play in the simulator: [BOARD=name]
	@$(BIN)/stackwell play $(BOARD_FLAG)

flash: $(PLAYER) ## install the game on a handheld: [BOARD=name] [PORT=port] [UF2=firmware]
	@$(BIN)/stackwell flash $(BOARD_FLAG) $(PORT_FLAG) $(call given,--uf2,UF2)

doctor: $(PLAYER) ## check a handheld and run its self-test: [PORT=port]
	@$(BIN)/stackwell doctor $(PORT_FLAG)

test: $(DEVELOPER) ## run the tests
	@$(BIN)/python -m tests.support.unix_port
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not long"

test-long: $(DEVELOPER) ## run the soaks, the installs and the slow emulator tests
	@$(BIN)/python -m tests.support.unix_port
	$(BIN)/python -m pytest -n auto --dist worksteal -m long

lint: $(DEVELOPER) $(TYPINGS) ## run ruff and strict mypy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file typings/device.ini
	$(BIN)/mypy host_sim tests/support examples/bot.py $(wildcard bench tools)

bench: $(DEVELOPER) firmware ## measure the game on an emulated RP2040
	$(BIN)/python -m bench

bench-quick: $(DEVELOPER) firmware ## the main figures alone, in a few minutes
	$(BIN)/python -m bench --quick

bench-host: $(DEVELOPER) firmware ## time the commands and the window
	$(BIN)/python -m bench.host

firmware: $(PLAYER) ## download the MicroPython firmware that the emulator runs
	@$(BIN)/python -m tests.support.get_firmware

packages: $(PLAYER) ## write a mip package for each board under dist/mip
	@set -e; for board in $$($(BIN)/python -c \
		'from stackwell_host.boards import board_names; print(*board_names())'); do \
		$(BIN)/stackwell build --mip --board $$board --out dist/mip/$$board; done

images: $(PLAYER) ## write a one-file UF2 image for each board and chip under dist/images: [UF2=firmware]
	@$(BIN)/python -m tools.images $(call given,,UF2)

web: $(PLAYER) $(NODE_MODULES) ## write the web page to dist/web
	$(BIN)/python -m tools.web
	cd web && npm run --silent build

serve: web ## show the web page on this computer
	@cd web && npm run --silent serve

test-web: $(DEVELOPER) web ## test the web page in Chromium
	@$(BIN)/python -m tests.support.unix_port
	cd web && npm run --silent test

lint-web: $(NODE_MODULES) ## run tsc, ESLint and Prettier
	cd web && npm run --silent lint
	cd web && npx prettier --print-width 100 --check ../tests/support/rp2350/*.cjs

bench-web: web ## measure the web page in Chromium
	cd web && npm run --silent bench

screens: $(DEVELOPER) ## take the manual's screenshots again
	$(BIN)/python -m tools.screens
	$(BIN)/python -m tools.gallery
	$(BIN)/python -m tools.film

assets: $(DEVELOPER) ## pack the fonts and other assets again
	$(BIN)/python -m tools.assets

# pip is the last thing that venv writes, so a half-made environment is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Stackwell needs Python 3.11 or later and '$(PYTHON)' is not that;" \
			"install one, or name it: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo "This Python has no venv module; install it" \
			"(Debian and Ubuntu: sudo apt install python3-venv)" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV)

$(PLAYER): pyproject.toml | $(BIN)/pip
	@echo "Installing Stackwell into $(VENV)"
	@$(PIP) --editable .
	@touch $@

$(DEVELOPER): pyproject.toml | $(BIN)/pip
	@echo "Installing Stackwell and its test tools into $(VENV)"
	@$(PIP) --editable ".[dev]"
	@$(BIN)/python -m tests.support.c_compiler
	@touch $@ $(PLAYER)

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { \
		echo "The web page needs Node.js 20.19 or later, with npm; install it" >&2; exit 1; }
	@echo "Installing the web page's tools into web/node_modules"
	@cd web && npm ci --no-audit --no-fund --loglevel=error

# Viper calls every buffer an `object`, so the stubs' pointer casts are widened to take one.
$(TYPINGS): Makefile | $(BIN)/pip
	@rm -rf $(VENV)/stubs
	@$(PIP) --target $(VENV)/stubs $(STUBS)
	@sed -i.orig 's/(cls, value: int | ReadableBuffer, \/)/(cls, value: object, \/)/' \
		$(VENV)/stubs/stdlib/builtins.pyi
	@touch $@

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable

.PHONY: run test test-slow

run: .venv/.run
	$(BIN)/spelkast start

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto -m 'not slow'

test-slow: .venv/.dev
	$(BIN)/pytest -n auto -m slow

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# The bot needs neither extra, so it still runs on a machine that can't install them.
.venv/.run: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[demo,bench]' || $(INSTALL) .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[dev]'
	touch $@

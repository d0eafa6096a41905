PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test

run: .venv/.demo
	$(BIN)/spelkast start

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/.installed

.PHONY: generate demo demo-bot test lint

demo: $(READY)
	$(BIN)/triagebot parse examples/batchnorm.md

demo-bot: $(READY)
	$(BIN)/python -m tests.fake_github.demo

test: $(READY)
	$(BIN)/pytest

# After a change to signatures/, grammars/ or corpus/. Tests fail while any of these files is stale.
generate: $(READY)
	$(BIN)/python scripts/generate.py
	$(BIN)/triagebot train --out src/triagebot/classify/ranker.json

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

# A target that needs .venv makes it first, from nothing but Python 3.11+ and your package index.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-encoder lowest lint format api manual chart bench clean
.PRECIOUS: .venv/with-%

demo: .venv/installed
	$(BIN)/connote build tr -o turkish.tsv

test: .venv/with-test
	$(BIN)/pytest $(ARGS)

test-encoder: .venv/with-test .venv/with-encoder
	$(BIN)/python -c "import sentence_transformers"
	$(BIN)/pytest tests/texts/encoder $(ARGS)

lowest: .venv/lowest/installed
	.venv/lowest/bin/pytest -m "not real_data" $(ARGS)

lint: .venv/with-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --exclude /tests/ $(wildcard examples/connote-*)
	$(BIN)/lint-imports
	$(BIN)/python scripts/api_reference.py --check

format: api .venv/with-lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

api:
	$(PYTHON) scripts/api_reference.py

manual: .venv/with-test
	$(BIN)/python scripts/manual.py $(ARGS)

chart: .venv/installed
	$(BIN)/python scripts/tutorial_chart.py

bench: .venv/with-bench
	@$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv dist turkish.tsv .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "connote needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/lowest/installed: pyproject.toml scripts/lowest_versions.py | $(BIN)/pip
	$(PYTHON) -m venv --clear $(@D)
	$(PYTHON) scripts/lowest_versions.py > $(@D)/requirements.txt
	$(@D)/bin/pip install --quiet --requirement $(@D)/requirements.txt --editable '.[test]'
	@touch $@

.venv/with-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch .venv/installed $@

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test check install lint pytest docs

demo: install
	$(BIN)/python -m zoo.models.smollm2_135m.export --effort fast
	$(BIN)/zoo run build/smollm2_135m --prompt "What is the capital of France?"

# Side by side, so that no core waits for the slowest of them. Each gets one thread: spare ones spin, and starve the rest.
test: install
	$(BIN)/python -m compileall -q zoo tests
	OMP_NUM_THREADS=1 $(MAKE) --jobs 3 lint check pytest

pytest: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile

check: install
	$(BIN)/zoo check --junit build/zoo-check.xml

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/zoo list --markdown > docs/models.md

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

PYTHON ?= python3
BIN := .venv/bin
WANTED := .venv-runner/requirements
# What the runner's packages bring and zoo never loads: their tests, a second copy of ONNX Runtime for C, and other backends.
UNUSED := numpy/tests numpy/*/tests onnx/backend onnxruntime/transformers onnxruntime/capi/libonnxruntime.so.* \
	onnxruntime_qnn/libQnnGpu.so onnxruntime_qnn/libQnnIr.so

.PHONY: demo test quick check install lint pytest docs runner

demo: install
	$(BIN)/python -m zoo.models.smollm2_135m.export --effort fast
	$(BIN)/zoo run build/smollm2_135m --prompt "What is the capital of France?"

# Side by side, so that no core waits for the slowest of them.
test: install
	$(BIN)/python -m compileall -q zoo tests
	$(MAKE) --jobs 3 lint check pytest

# Without `zoo check` and the tests that need Qualcomm's compiler.
quick: install
	$(BIN)/python -m compileall -q zoo tests
	$(MAKE) --jobs 2 lint pytest PYTEST_FLAGS=--quick

pytest: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(PYTEST_FLAGS)

check: install
	$(BIN)/python -m tests.warm check --junit build/zoo-check.xml

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/zoo list --markdown > docs/models.md

# All that running a bundle needs, OpenVINO aside, at the versions in pyproject.toml. The second group comes without what it asks
# for and zoo does not use. Only an Arm host loads libHtpPrepare, which is a quarter of the whole.
runner:
	$(PYTHON) -m venv .venv-runner
	$(PYTHON) -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > $(WANTED)
	grep -E '^(av|filelock|jinja2|llguidance|numpy|onnx|onnxruntime|pillow|psutil|pydantic|python-multipart|pyyaml|rich|starlette|typer|uvicorn)[>=]' $(WANTED) > $(WANTED).1
	grep -E '^(gguf|onnxruntime-qnn|tokenizers)[>=]' $(WANTED) > $(WANTED).2
	.venv-runner/bin/pip install --quiet --no-compile --requirement $(WANTED).1
	.venv-runner/bin/pip install --quiet --no-compile --no-deps --requirement $(WANTED).2 .
	[ "$$(uname -m)" != x86_64 ] || rm -f .venv-runner/lib/python*/site-packages/onnxruntime_qnn/libHtpPrepare.so
	.venv-runner/bin/pip uninstall --quiet --yes setuptools
	cd .venv-runner/lib/python*/site-packages && rm -rf $(UNUSED) && find . \( -name __pycache__ -o -name "*.cc" -o -name "*.h" -o -name "*.pyi" \) -prune -exec rm -rf {} +

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

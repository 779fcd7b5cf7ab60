PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint weights

demo: $(READY)
	$(BIN)/unghost demo

test: lint
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Retrains the shipped model and puts it in the package.
weights: $(READY)
	$(BIN)/unghost train topm-echo -o runs/topm-echo
	cp $(addprefix runs/topm-echo/,model.toml weights.safetensors model.onnx) src/unghost/weights/topm-echo/

$(READY): pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

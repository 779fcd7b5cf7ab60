PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint packaging weights

demo: $(READY)
	$(BIN)/unghost demo

test: lint
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

packaging: $(READY)
	$(BIN)/python scripts/check_packaging.py

# Retrains the shipped models and puts them in the package. `make weights-raypath` does one.
weights: weights-topm-echo weights-panecheck weights-raypath

weights-%: $(READY)
	$(BIN)/unghost train $* -o runs/$*
	cp $(addprefix runs/$*/,model.toml weights.safetensors model.onnx) src/unghost/weights/$*/

$(READY): .python-version pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

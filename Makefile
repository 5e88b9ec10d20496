PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
DEV := .venv/.dev

.PHONY: run compile test test-browser lint selfplay bench season mishaps platforms faults strength train training-test catalogues pictures screenshots constraints

# The computer is compiled meanwhile, so that its first move need not wait.
run: $(INSTALLED)
	nice $(BIN)/python -m engine.opponents.learned &
	$(BIN)/hotline

# Before the tests, because on a busy machine compiling can outlast a job's time limit.
compile: $(DEV)
	$(BIN)/python -m engine.opponents.learned

test: compile
	$(BIN)/pytest -q -n auto

test-browser: compile
	$(BIN)/pytest -q -n auto tests/browser

lint: $(DEV) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

CAREFUL = $(BIN)/hotline selfplay --players careful,careful --check --json
VARIANTS := edition=2nd tournament=yes edition=2nd,tournament=yes civilwar=yes scenario=latewar \
	realign_anywhere=yes realign_safely=yes realign_mixed=yes decline_space=yes crossover=yes

selfplay: $(DEV)
	$(BIN)/python -m tests.conformance.oracle 6000
	for game in twilight redsea ciakgb; do $(CAREFUL) --games 2000 $$game || exit; done
	for rules in no yes; do $(CAREFUL) --games 1000 turmoil mobilization=$$rules monarchy=$$rules || exit; done
	for variant in $(VARIANTS); do $(CAREFUL) --games 500 twilight $$variant || exit; done
	for variant in tournament=yes crossover=yes; do $(CAREFUL) --games 500 redsea $$variant || exit; done

bench: $(DEV)
	$(BIN)/python -m tests.benchmarks

season: $(DEV)
	LEAGUE_PLAYERS=200 $(BIN)/pytest -q tests/bot/leagues/test_season.py

mishaps: $(DEV)
	MISHAPS=40 $(BIN)/pytest -q -n auto tests/bot/leagues/test_mishaps.py
	MONKEYS=20 $(BIN)/pytest -q -n auto tests/bot/test_monkey.py

platforms: $(DEV)
	LEAGUE_IN_A_FORUM=1 $(BIN)/pytest -q tests/adapters/test_evening.py
	$(BIN)/python -m tests.benchmarks.round

faults: $(DEV)
	$(BIN)/python -m tests.faults --kills 1000

STRENGTH = $(BIN)/python scripts/strength.py --seed 4000
CALIBRATION = $(BIN)/python scripts/calibration.py --seed 3000

strength: $(INSTALLED)
	for game in twilight redsea; do $(STRENGTH) $$game medium easy --games 1000 || exit; done
	for game in twilight redsea ciakgb turmoil; do $(STRENGTH) $$game strong easy --games 400 || exit; done
	$(STRENGTH) twilight strong medium --games 400
	for game in twilight redsea; do $(CALIBRATION) $$game || exit; done

train: $(DEV)
	$(BIN)/python -m training twilight --games 200000 --checkpoints 10 --pairs 200
	$(BIN)/python -m training redsea --games 180000 --checkpoints 6 --pairs 1000 --lesson 400 \
		--batch 96 --buffer 6000 --first_step 1e-3 --last_step 1e-4 --averaging 0.06
	for game in twilight redsea; do cp runs/$$game-0/weights.npz engine/opponents/learned/data/$$game.npz; done

training-test: $(DEV)
	TRAINING=1 $(BIN)/pytest -q tests/training

catalogues: $(DEV)
	$(BIN)/python scripts/catalogues.py

pictures: $(INSTALLED)
	$(BIN)/python scripts/pictures.py

screenshots: $(DEV)
	$(BIN)/python -m tests.browser.screenshots

constraints: $(DEV)
	$(BIN)/pip install -q --upgrade --upgrade-strategy eager -e '.[dev]'
	{ echo '# Written by `make constraints`.'; $(BIN)/pip freeze --exclude-editable; } > constraints.txt

node_modules: package-lock.json
	npm ci --silent
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

$(DEV): pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@ $(INSTALLED)

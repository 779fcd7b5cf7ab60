import os
import subprocess
import sys

RUN = """
import numpy as np
from numba.core import caching
from unghost.cli.shared import reporting_errors
{spoil}
from unghost.scan.guesses import thinned
reporting_errors(lambda: print(thinned(np.arange(8), 2)))()
"""
NOWHERE_TO_WRITE = "caching._CacheLocator.ensure_cache_path = lambda _: open('/', 'w')"


def run(folder, spoil=""):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder)}
    done = subprocess.run(
        [sys.executable, "-c", RUN.format(spoil=spoil)], env=environment, capture_output=True, text=True
    )
    assert done.stdout == "[0 4]\n", done.stderr
    return done.stderr


def test_only_a_first_run_compiles_and_it_says_so(tmp_path):
    assert "Later runs will not need to" in run(tmp_path)
    assert run(tmp_path) == ""


def test_with_nowhere_to_keep_kernels_a_run_works_and_names_the_remedy(tmp_path):
    assert "NUMBA_CACHE_DIR" in run(tmp_path, NOWHERE_TO_WRITE)

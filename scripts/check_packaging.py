"""Install the last commit as a user would, in fresh environments: python scripts/check_packaging.py [CHECK...]

The checks are wheel, extras, git and platforms. They need the package index, and take some minutes.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
import venv
import zipfile
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRON = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-manylinux_2_28", "aarch64-apple-darwin")
NO_WHEEL = {("aarch64-manylinux_2_28", "e57")}  # as docs/installing.md says


def run(*command, cwd, code=0):
    done = subprocess.run(command, cwd=cwd, env=ENVIRON, capture_output=True, text=True)
    if done.returncode != code:
        sys.exit(f"{' '.join(map(str, command))} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done


def require(condition, fault):
    if not condition:
        sys.exit(f"error: {fault}")


class Environment:
    def __init__(self, folder):
        venv.create(folder, with_pip=True)
        self.folder, self.bin = folder, folder / ("Scripts" if os.name == "nt" else "bin")

    def run(self, program, *arguments, code=0):
        return run(self.bin / program, *arguments, cwd=self.folder, code=code)

    def pip(self, *arguments):
        return self.run("python", "-m", "pip", *arguments).stdout

    def packages(self):
        return {package["name"] for package in json.loads(self.pip("list", "--format", "json"))}

    def cleans(self):
        require("torch" not in self.packages(), "PyTorch was installed")
        self.run("unghost", "demo")
        for name in "scan.pcd", "frame.b2":
            told = self.run("unghost", "clean", f"unghost-demo/{name}", "-o", "clean.laz", "--json").stdout
            require(json.loads(told)["cleaned"][0]["ghosts"] > 0, f"no ghost was found in the demo's {name}")


class Checks:
    def __init__(self, folder):
        self.folder, self.clone = folder, folder / "clone"
        run("git", "clone", "--quiet", ROOT, self.clone, cwd=folder)
        self.project = tomllib.loads((self.clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        self.extra_names = [name for name in self.project["optional-dependencies"] if name != "all"]

    @cached_property
    def built(self):
        """The wheel is built from the sdist, so it proves both."""
        self.uv("build", "--out-dir", self.folder / "dist")
        return next((self.folder / "dist").glob("*.whl"))

    @cached_property
    def installed(self):
        environment = Environment(self.folder / "newest")
        environment.pip("install", "--no-compile", self.built)
        environment.cleans()
        return environment

    def uv(self, *arguments, code=0):
        return run(sys.executable, "-m", "uv", *arguments, cwd=self.clone, code=code)

    def wheel(self):
        tracked = run("git", "ls-files", cwd=self.clone / "src").stdout.split()
        with zipfile.ZipFile(self.built) as archive:
            missing = {*tracked, "unghost/py.typed"} - set(archive.namelist())
        require(not missing, f"the wheel lacks {sorted(missing)}")
        return f"{self.built.stat().st_size / 1e6:.1f} MB, and {len(self.installed.packages())} packages once installed"

    def extras(self):
        """Each is added to the plain install and taken out again, which spares compiling the kernels for each."""
        environment, script = self.installed, ROOT / "scripts" / "use_extra.py"
        plain = environment.packages()
        for name in self.extra_names:
            refusal = environment.run("python", script, name, code=1).stderr
            require(f"[{name}]" in refusal, f"{name} is not reported as missing:\n{refusal}")
            lock = self.clone / "requirements-dev.txt"
            environment.pip("install", "--no-compile", "--constraint", lock, f"{self.built}[{name}]")
            environment.run("python", script, name)
            environment.pip("uninstall", "--yes", *environment.packages() - plain)
        return ", ".join(self.extra_names)

    def git(self):
        environment = Environment(self.folder / "git")
        environment.pip("install", "--no-compile", f"git+{self.clone.as_uri()}")
        environment.cleans()
        return "demo and clean ran"

    def platforms(self):
        ENVIRON["MACOSX_DEPLOYMENT_TARGET"] = "14.0"
        for platform in PLATFORMS:
            target = "--python-platform", platform, "--python", sys.executable, "--only-binary", ":all:"
            for extra in self.extra_names:
                lacking = (platform, extra) in NO_WHEEL
                self.uv("pip", "compile", "pyproject.toml", "--extra", extra, *target, code=int(lacking))
        return f"wheels for all but {sorted(NO_WHEEL)}"


def main():
    known = ["wheel", "extras", "git", "platforms"]
    require(set(sys.argv[1:]) <= set(known), f"the checks are {', '.join(known)}")
    with tempfile.TemporaryDirectory() as folder:
        checks = Checks(Path(folder))
        for name in sys.argv[1:] or known:
            print(f"{name}: {getattr(checks, name)()}", flush=True)


if __name__ == "__main__":
    main()

from unghost.cli import app

app(prog_name="unghost")

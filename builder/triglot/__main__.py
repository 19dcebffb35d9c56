from triglot.cli import main

main(prog_name="triglot")

from triglot.harness import INCLUDE_PATH

print(INCLUDE_PATH)

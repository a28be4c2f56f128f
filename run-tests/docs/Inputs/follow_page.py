"""Types the commands of a Markdown page into one shell, and checks what they print.

In a ```console block, a line that starts with "$ " is a command, and the lines below it are all of
its output. There, a line of "..." stands for any lines, and "..." within a line for any text. A
command must succeed, unless the next one is `echo $?`.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

MARKER = "@@@ exit status"


def read_steps(page):
    for block in re.findall(r"^```console\n(.*?)^```$", page, re.MULTILINE | re.DOTALL):
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = step.partition("\n")
            yield command, shown


def run(commands):
    """The output and the exit status of each command."""
    # The subshell restores $? for the next command.
    report = f'status=$?; echo "{MARKER} $status"; (exit $status)'
    script = "".join(f"{command}\n{report}\n" for command in commands)
    shell = subprocess.run(
        ["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    return re.findall(rf"(.*?){MARKER} (\d+)\n", shell.stdout, re.DOTALL)


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def matches(shown, output):
    pattern = "".join(
        r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in lines(shown)
    )
    return re.fullmatch(pattern, "".join(f"{line}\n" for line in lines(output)))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("page", type=Path)
parser.add_argument("--start", default="", help="begin at this text of the page")
parser.add_argument("--stop", help="end at this text of the page")
args = parser.parse_args()
page = args.page.read_text()
steps = list(read_steps(page[page.index(args.start) : args.stop and page.index(args.stop)]))
if not steps:
    sys.exit("error: this part of the page has no commands")
commands = [command for command, _ in steps]
for (command, shown), (output, status), following in zip(
    steps, run(commands), [*commands[1:], None], strict=True
):
    print(f"$ {command}\n{output}", end="", flush=True)
    if status != "0" and following != "echo $?":
        sys.exit(f"error: `{command}` exited with {status}")
    if not matches(shown, output):
        sys.exit(f"error: the page shows another output for `{command}`:\n{shown}")

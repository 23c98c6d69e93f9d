"""Generates a set of puzzles, asks a model for each answer, and scores them over one pipe."""
import json
import random
import subprocess
from collections import Counter

rng = random.Random(1)


def ask(puzzle):
    """A stand-in for a model, which would be shown puzzle["rows"]. It copies the solution, and may drop a move."""
    moves = puzzle["solution"].split(",")
    if rng.random() < 0.5:
        moves.pop(rng.randrange(len(moves)))
    return f"Let me think.\n<answer>{', '.join(moves)}</answer>"


generate = "puzzlewright generate rush-hour --count 20 --max-length 10 --seed 1 --json".split()
puzzles = [json.loads(line) for line in subprocess.check_output(generate).splitlines()]

verdicts = Counter()
check = "puzzlewright check - --json".split()
with subprocess.Popen(check, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as checker:
    for number, puzzle in enumerate(puzzles):
        print(json.dumps({**puzzle, "id": number, "answer": ask(puzzle)}), file=checker.stdin, flush=True)
        reply = json.loads(checker.stdout.readline())
        verdicts[reply.get("verdict", "invalid")] += 1

for verdict, count in verdicts.most_common():
    print(f"{verdict}: {count} of {len(puzzles)}")

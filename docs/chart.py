"""`python docs/chart.py` redraws results.png from each row of results.md that has a plain and an Adab share."""

import re
from pathlib import Path

from matplotlib.figure import Figure

_SHARE = r"(?:\d+, )?(\d+)% \((\d+)–(\d+)\)"
_ROW = re.compile(rf"^\| ([^|]+) \| {_SHARE} \| {_SHARE} \|", re.MULTILINE)


def draw(page: Path) -> None:
    rows = _ROW.findall(page.read_text("utf-8"))
    figure = Figure((8, 0.9 + 0.65 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for arm, (name, colour) in enumerate((("SmolLM3-3B alone", "#a8a29e"), ("Adab", "#0f766e"))):
        shares = [[int(value) for value in row[1 + 3 * arm : 4 + 3 * arm]] for row in rows]
        errors = [[share - low for share, low, _ in shares], [high - share for share, _, high in shares]]
        places = [index - 0.19 + 0.38 * arm for index in range(len(rows))]
        axes.barh(places, [share for share, *_ in shares], 0.36, xerr=errors, color=colour, label=name)
    axes.set_yticks(range(len(rows)), [row[0] for row in rows])
    axes.set(xlim=(0, 100), xlabel="Per cent, with 95% intervals")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    figure.savefig(page.with_suffix(".png"), dpi=110)


if __name__ == "__main__":
    draw(Path(__file__).with_name("results.md"))

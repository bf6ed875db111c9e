"""Ways into the sandbox's deeper screens, which need a table or more luck than a monkey has."""

from dataclasses import replace

SPECIES = "Adélie", "Gentoo", "Chinstrap penguins of the far south"
WIDE_TABLE = "Mass (g),Length (mm),Species,Nest,Seen,Depth (mm)\n" + "".join(
    f"{3000 + n * 37 % 900},{'' if n == 7 else 30 + n * 11 % 23},{SPECIES[n % 3]},"
    f"N{n * n % 23},2024-03-{n % 28 + 1:02},{n * 7 % 13 - 4}\n"
    for n in range(45)
)
MODELS = "line", "origin", "quadratic", "cubic", "x_on_y", "absolute"
ROUTES = [
    ("colour", "colour.2", "group.group2"),
    ("colour", "colour.3"),
    *(("model", f"model.{model}", "panel.output") for model in MODELS),
    ("model", "pin.cubic"),
    ("axis.x", "pick.4", "panel.predict"),
    ("axis.y", "pick.5", "axis.y", "scale.y.ln", "model", "plain_axes"),
    ("axis.x", "scale.x.reciprocal", "panel.table"),
    ("panel.test", "anova"),
    ("panel.test", "shuffle.once", "shuffle.many"),
    ("panel.test", "resample.once", "resample.many"),
    *(("lower", f"lower.{plot}") for plot in ("fitted", "histogram", "normal")),
    ("tool", "size.cook"),
    ("panel.table", "heading.y", "sort.down"),
    ("lock", "panel.table", "column.add"),
    ("actions", "reading", "text"),
    ("actions", "share"),
    ("actions", "export.csv"),
    ("actions", "lesson", "step.add"),
    ("gallery", "group.yours", "rename.0"),
]


def as_if_hosted(app):
    """Only a page with an address offers links."""
    context = app.app.context
    context.platform = replace(context.platform, address="https://example.org/")

"""A simulated player at the controls of the Driver."""

from sandbox.engine.line import Line
from sandbox.scenes.challenge.model.bet import RealPar
from sandbox.scenes.challenge.model.rules import PointMove, Wager, handle_xs


def current_round(app):
    return app.app.scene.view.game.round


def give(app, answer):
    """Enter an answer by pointer, without locking it."""
    if isinstance(answer, Line):
        for side, x in zip(("left", "right"), handle_xs(current_round(app).view), strict=True):
            app.drag(f"handle.{side}", to=app.at(x, answer.at(x)), steps=2)
    elif isinstance(answer, Wager):
        bet = current_round(app)
        for end, y in zip(("low", "high"), bet.ends(answer), strict=True):
            app.drag(f"bet.{end}", to=app.at(bet.strip.middle, y), steps=2)
    elif isinstance(answer, PointMove):
        app.drag(f"point.{answer.row}", to=app.at(answer.x, answer.y), steps=2)
    else:
        app.click(f"point.{answer.row}")


def answer_off_by(round_, slip):
    """The best answer for a slip of 0; for 1, one that earns no star."""
    best = round_.best
    if isinstance(best, Wager):
        return Wager(0.0, 0.02) if slip == 1 else best.widened(slip * (best.high - best.low))
    if isinstance(best, Line) and isinstance(round_, RealPar):
        return best.raised(0.25 * slip * round_.view.y_span)
    if isinstance(best, Line):
        return Line(best.slope * (1 - slip), 5.0, best.at(5.0) + 4 * slip) if slip else best
    if isinstance(best, PointMove):
        return round_.scaled(best, 0.3 if slip == 1 else 1.0001 + slip)
    return type(best)(round_.suspects[-1 if slip == 1 else slip > 0.2])


def lock(app, slip=0.0):
    give(app, answer_off_by(current_round(app), slip))
    app.click("lock")


def reveal(app, slip=0.0):
    """Play one round to the end of its reveal, and return its readouts."""
    lock(app, slip)
    app.click("next")  # skips the animation
    return app.readouts


def play(app, *slips):
    stars = []
    for slip in slips:
        stars.append(reveal(app, slip)["stars"])
        app.click("next")
    return stars

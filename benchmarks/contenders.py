"""The same bare plot in each library. `frame(line, moved)` draws every square, point and the line.

Each keeps what a drag leaves alone: axes, and the picture of the points that stay still. `moved` is
where point 0 is now.
"""

import os

import numpy as np

SIZE = (896, 580)  # the plot's card in a 1280×720 window, axes included
FILL = (255, 180, 84, 41)


def numpy_fit(x, y):
    dx = x - (mean_x := x.mean())
    slope = dx @ (y - (mean_y := y.mean())) / (dx @ dx)
    return slope, mean_y - slope * mean_x


class Peer:
    def __init__(self, x, y, view, marker):
        self.x, self.y, self.view, self.marker = x.copy(), y.copy(), view, marker

    def frame(self, line, moved):
        if moved:
            self.x[0], self.y[0] = moved
        fit = numpy_fit(self.x, self.y)
        slope, intercept = line or fit
        self.draw(slope, intercept, self.y - (slope * self.x + intercept))


class Pyqtgraph(Peer):
    """Squares go to Qt in one call from a numpy buffer, with no pen and no antialiasing."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        import pyqtgraph as pg

        qt, (left, right, bottom, top) = pg.Qt.QtCore, self.view
        self.app = pg.mkQApp()
        self.rects = rects = pg.Qt.internals.PrimitiveArray(qt.QRectF, 4)
        rects.resize(len(self.x))

        class Squares(pg.GraphicsObject):
            def boundingRect(self):
                return qt.QRectF(left, bottom, right - left, top - bottom)

            def paint(self, painter, *_):
                painter.setPen(qt.Qt.PenStyle.NoPen)
                painter.setBrush(pg.QtGui.QColor(*FILL))
                painter.drawRects(*rects.drawargs())

        self.widget = pg.PlotWidget()
        self.widget.resize(*SIZE)
        self.widget.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
        dots = {"size": self.marker, "pen": None, "brush": "w"}
        still = pg.ScatterPlotItem(self.x[1:], self.y[1:], **dots)
        still.setCacheMode(still.CacheMode.DeviceCoordinateCache)
        self.held = pg.ScatterPlotItem(self.x[:1], self.y[:1], **dots)
        self.squares = Squares()
        self.line = pg.PlotCurveItem(pen=pg.mkPen("y", width=3), antialias=True)
        for item in self.squares, self.line, still, self.held:
            self.widget.addItem(item, ignoreBounds=True)
        self.widget.show()
        self.app.processEvents()

    def draw(self, slope, intercept, residuals):
        per_x, per_y = self.widget.getViewBox().viewPixelSize()
        rects = self.rects.ndarray()
        rects[:, 0], rects[:, 1] = self.x, self.y
        rects[:, 2], rects[:, 3] = residuals * (-per_x / per_y), -residuals
        ends = np.array(self.view[:2])
        self.line.setData(ends, slope * ends + intercept)
        self.held.setData(self.x[:1], self.y[:1])
        self.squares.update()
        self.app.processEvents()  # passes on the changed region,
        self.app.processEvents()  # and paints it, once

    def save(self, path):
        self.widget.grab().save(path)


class Matplotlib(Peer):
    """Blitted over a saved background; squares are one marker path with a size each."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        figure = Figure((SIZE[0] / 72, SIZE[1] / 72), dpi=72)
        self.canvas, self.axes = FigureCanvasAgg(figure), figure.add_axes((0.06, 0.07, 0.91, 0.89))
        self.axes.axis(self.view)
        colour = [np.array(FILL) / 255]
        self.squares = self.axes.scatter(
            self.x, self.y, marker="s", c=colour, linewidths=0, antialiased=False, animated=True
        )
        (self.line,) = self.axes.plot([], [], linewidth=3, animated=True)
        (self.dots,) = self.axes.plot([], [], "o", ms=self.marker, mew=0, animated=True)
        self.canvas.draw()
        self.background = self.canvas.copy_from_bbox(self.axes.bbox)

    def draw(self, slope, intercept, residuals):
        box, (left, right, bottom, top) = self.axes.bbox, self.view
        per_x, per_y = box.width / (right - left), box.height / (top - bottom)
        half = residuals / 2
        self.squares.set_offsets(np.column_stack([self.x - half * per_y / per_x, self.y - half]))
        self.squares.set_sizes((residuals * per_y) ** 2)
        self.line.set_data([left, right], [slope * left + intercept, slope * right + intercept])
        self.dots.set_data(self.x, self.y)
        self.canvas.restore_region(self.background)
        for artist in self.squares, self.line, self.dots:
            self.axes.draw_artist(artist)

    def save(self, path):
        from matplotlib.image import imsave

        imsave(path, np.asarray(self.canvas.buffer_rgba()))


class OurPlot:
    """Our plot component and canvas, with no scene or panel."""

    def __init__(self, x, y, view, marker):
        import pygame

        from sandbox.engine.points import Bounds, Points
        from sandbox.memo import Memo
        from sandbox.shell.desktop.repaint import Repainter

        self.points, self.view = Points(x, y), Bounds(*view)
        self.surface = pygame.Surface(SIZE, depth=32)
        self.memo, self.repainter = Memo(), Repainter()

    def frame(self, line, moved):
        with self.memo.frame():
            shapes = self.shapes(line, moved)
        self.repainter.draw(self.surface, 1.0, shapes)

    def shapes(self, line, moved):
        from sandbox.engine.fit import least_squares
        from sandbox.engine.line import Line
        from sandbox.ui.geometry import Rect
        from sandbox.ui.page import Page
        from sandbox.ui.plot.plot import Plot
        from sandbox.ui.settings import Settings

        points = self.points.moved(0, *moved) if moved else self.points
        fit = least_squares(points)
        shown = Line.of(*line) if line else fit.line
        page = Page(Rect(0, 0, *SIZE), Settings())
        page.box(page.rect, page.theme.card)
        plot = Plot.with_axes(page, page.rect, self.view)
        plot.residuals(points, shown, page.theme.player)
        plot.line(shown, page.theme.player)
        plot.points(points)
        return page.shapes

    def save(self, path):
        import pygame

        pygame.image.save(self.surface, path)


CONTENDERS = {"our plot": OurPlot, "pyqtgraph": Pyqtgraph, "Matplotlib": Matplotlib}

"""The least that a Qt program can do: a QGraphicsView with one rectangle to show it has painted."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

application = QApplication([])
scene = QGraphicsScene(0, 0, 1100, 800)
scene.setBackgroundBrush(QColor("#1f7047"))
scene.addRect(100, 100, 120, 170, brush=QColor("white"))
view = QGraphicsView(scene)
view.resize(1180, 828)
view.show()
application.exec()

#pragma once

#include <QObject>

class QAbstractButton;
class QSplitter;
class QTabWidget;
class QWidget;

namespace cadre {

class GraphPanel;

// Shares the room among a run's graph, tabs and inspector, and has the buttons that show, hide and enlarge them.
class RunPanes : public QObject
{
    Q_OBJECT

public:
    RunPanes(GraphPanel *graph, QTabWidget *tabs, QWidget *inspector);

    // For the caller to place. This object belongs to the area.
    QWidget *area() const;
    QList<QWidget *> buttons() const;

    // The tabs then have the whole page.
    bool isEnlarged() const;
    void setEnlarged(bool enlarged);
    void showInspector();
    void setHasGraph(bool hasGraph);
    // Until the user asks for it.
    void setGraphFolded(bool folded);

Q_SIGNALS:
    void changed(); // which of them are in view

private:
    void arrange();
    void fitGraph();

    GraphPanel *m_graph;
    QWidget *m_inspector;
    QAbstractButton *m_showGraph;
    QAbstractButton *m_showInspector;
    QAbstractButton *m_enlarge;
    QSplitter *m_graphSplit;
    bool m_hasGraph = false;
    bool m_graphWanted; // the user's last choice
    bool m_graphFolded = false;
    bool m_splitByUser = false;
};

} // namespace cadre

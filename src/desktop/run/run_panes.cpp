#include "desktop/run/run_panes.h"

#include "desktop/common/controls.h"
#include "desktop/common/window_settings.h"
#include "desktop/graph/graph_panel.h"

#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace cadre {

namespace {

QAbstractButton *paneToggle(const QString &iconName, const QString &toolTip, const char *name)
{
    QToolButton *button = iconButton(iconName, toolTip, name);
    button->setCheckable(true);
    button->setChecked(true);
    rememberToggle(button, name);
    return button;
}

} // namespace

RunPanes::RunPanes(GraphPanel *graph, QTabWidget *tabs, QWidget *inspector)
    : m_graph(graph), m_inspector(inspector),
      m_showGraph(paneToggle(u"graph"_s, tr("Show the task graph"), "showGraph")),
      m_showInspector(paneToggle(u"panel"_s, tr("Show the inspector"), "showInspector")),
      m_enlarge(iconButton(u"fit"_s, tr("Give the tab the whole page"), "enlargeTab")),
      m_graphSplit(splitPanes(Qt::Vertical, graph, tabs, {210, 420})), m_graphWanted(m_showGraph->isChecked())
{
    m_enlarge->setCheckable(true);
    QSplitter *panes = splitPanes(Qt::Horizontal, m_graphSplit, inspector, {800, 340});
    rememberSplit(panes, "inspector");
    setParent(panes);

    for (const QAbstractButton *button : {m_showGraph, m_showInspector, m_enlarge}) {
        connect(button, &QAbstractButton::toggled, this, &RunPanes::arrange);
        connect(button, &QAbstractButton::toggled, this, &RunPanes::changed);
        connect(button, &QAbstractButton::toggled, this, &RunPanes::fitGraph, Qt::QueuedConnection);
    }
    connect(graph, &GraphPanel::graphChanged, this, &RunPanes::fitGraph, Qt::QueuedConnection);
    connect(tabs, &QTabWidget::tabBarDoubleClicked, m_enlarge, &QAbstractButton::toggle);
    connect(m_showGraph, &QAbstractButton::clicked, this, [this](bool checked) { m_graphWanted = checked; });
    connect(m_graphSplit, &QSplitter::splitterMoved, this, [this] { m_splitByUser = true; });
}

QWidget *RunPanes::area() const
{
    return m_graphSplit->parentWidget();
}

QList<QWidget *> RunPanes::buttons() const
{
    return {m_showGraph, m_showInspector, m_enlarge};
}

bool RunPanes::isEnlarged() const
{
    return m_enlarge->isChecked();
}

void RunPanes::setEnlarged(bool enlarged)
{
    m_enlarge->setChecked(enlarged);
}

void RunPanes::showInspector()
{
    setEnlarged(false);
    m_showInspector->setChecked(true);
}

void RunPanes::setHasGraph(bool hasGraph)
{
    m_hasGraph = hasGraph;
    arrange();
}

void RunPanes::setGraphFolded(bool folded)
{
    if (std::exchange(m_graphFolded, folded) != folded)
        m_showGraph->setChecked(m_graphWanted && !folded);
}

void RunPanes::arrange()
{
    m_showGraph->setEnabled(m_hasGraph && !isEnlarged());
    m_showInspector->setEnabled(!isEnlarged());
    m_graph->setVisible(m_showGraph->isEnabled() && m_showGraph->isChecked());
    m_inspector->setVisible(m_showInspector->isEnabled() && m_showInspector->isChecked());
}

void RunPanes::fitGraph()
{
    if (m_splitByUser || m_graph->isHidden())
        return;
    const int room = m_graphSplit->height();
    const int given = std::min(m_graph->idealHeight(m_graphSplit->width()), room * 55 / 100);
    m_graphSplit->setSizes({given, room - given});
}

} // namespace cadre

#pragma once

#include "desktop/graph/timeline_layout.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace cadre {

// Who worked when: a bar for each session and check of a run.
class Timeline : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    // `now` is the moment that is shown; 0 follows the clock.
    void setRun(const RunState &run, const QList<Agent> &agents, qint64 now = 0);
    // A session's or a check's id. Emits nothing.
    void select(const QString &id);
    // Where its bar is in the viewport.
    QRect rectOf(const QString &id) const;

Q_SIGNALS:
    void sessionSelected(const QString &id);
    void checkSelected(const QString &id);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void arrange();
    void zoomAround(int x, double factor);
    void choose(TimelineBar bar);

    int laneHeight() const;
    int topOf(int lane) const;
    QRect chart() const;
    int rightMargin() const;
    int xOf(qint64 time) const;
    QRect rectOf(const TimelineBar &bar) const;
    const TimelineBar *barAt(const QPoint &point) const;
    QString groupName(const QString &agent) const;

    void paintGroups(QPainter &painter) const;
    void paintAxis(QPainter &painter) const;
    void paintBar(QPainter &painter, const TimelineBar &bar) const;
    void paintLabel(QPainter &painter, const TimelineBar &bar, QRect room) const;

    RunState m_run;
    QList<Agent> m_agents;
    qint64 m_now = 0;
    TimelineLayout m_layout;
    QString m_selected;
    double m_zoom = 1;
    int m_rightMargin = 0;
    QTimer m_clock;
};

} // namespace cadre

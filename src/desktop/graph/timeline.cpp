#include "desktop/graph/timeline.h"

#include "desktop/common/format.h"
#include "desktop/common/theme.h"
#include "domain/lookup.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace cadre {

using theme::Tone;

namespace {

// A round number of milliseconds, no less than `least`.
qint64 tickInterval(double least)
{
    for (const qint64 seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (double(seconds) * 1000 >= least)
            return seconds * 1000;
    }
    return 3'600'000 * qint64(std::ceil(least / 3'600'000));
}

QString tickLabel(qint64 time, qint64 interval)
{
    const QTime clock = QDateTime::fromMSecsSinceEpoch(time).time();
    return interval < 60'000 ? clock.toString(Qt::ISODate) : QLocale().toString(clock, QLocale::ShortFormat);
}

} // namespace

Timeline::Timeline(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Timeline"));
    verticalScrollBar()->setSingleStep(laneHeight());
    horizontalScrollBar()->setSingleStep(laneHeight());
    m_clock.setInterval(1000);
    connect(&m_clock, &QTimer::timeout, this, &Timeline::arrange);
}

void Timeline::setRun(const RunState &run, const QList<Agent> &agents, qint64 now)
{
    if (run.spec.id != m_run.spec.id) {
        m_zoom = 1;
        m_selected.clear();
    }
    m_run = run;
    m_agents = agents;
    m_now = now;
    arrange();
}

void Timeline::arrange()
{
    if (!isVisible()) {
        m_clock.stop();
        return;
    }
    m_layout = layOutTimeline(m_run, m_now > 0 ? m_now : QDateTime::currentMSecsSinceEpoch());
    m_rightMargin = rightMargin();
    if (m_now > 0 || !lastWhere(m_layout.bars, [](const TimelineBar &bar) { return !bar.outcome; }))
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    verticalScrollBar()->setRange(0, m_layout.lanes * laneHeight() - chart().height());
    verticalScrollBar()->setPageStep(chart().height());
    horizontalScrollBar()->setRange(0, int(chart().width() * (m_zoom - 1)));
    horizontalScrollBar()->setPageStep(chart().width());
    viewport()->update();
}

void Timeline::select(const QString &id)
{
    m_selected = id;
    viewport()->update();
}

void Timeline::choose(TimelineBar bar)
{
    select(bar.id);
    const QRect box = rectOf(bar);
    const int beyond = std::max(0, box.bottom() - chart().bottom()) + std::min(0, box.top() - chart().top());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    if (box.right() < chart().left() || box.left() > chart().right())
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + box.left() - chart().center().x());
    if (bar.agent.isEmpty())
        Q_EMIT checkSelected(bar.id);
    else
        Q_EMIT sessionSelected(bar.id);
}

void Timeline::zoomAround(int x, double factor)
{
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 1.0, 500.0));
    const int inChart = x - chart().left();
    const double anchor = (horizontalScrollBar()->value() + inChart) / before;
    arrange();
    horizontalScrollBar()->setValue(int(anchor * m_zoom) - inChart);
}

int Timeline::laneHeight() const
{
    return fontMetrics().height() + 14;
}

int Timeline::topOf(int lane) const
{
    return chart().top() + lane * laneHeight() - verticalScrollBar()->value();
}

QRect Timeline::chart() const
{
    return viewport()->rect().adjusted(fontMetrics().averageCharWidth() * 16, laneHeight(), -m_rightMargin, 0);
}

// Wide enough for the label after each lane's last bar, which may be too short to hold it.
int Timeline::rightMargin() const
{
    const QFontMetrics metrics(theme::captionFont());
    const int room = viewport()->width() - chart().left();
    int margin = theme::margin;
    for (const TimelineBar &bar : m_layout.bars) {
        const double share = double(m_layout.offsetOf(bar.end)) / double(m_layout.length);
        const int label = metrics.horizontalAdvance(bar.label) + theme::margin;
        if (bar.nextStart == 0 && share > 0.5)
            margin = std::max(margin, room - int((room - label) / share));
    }
    return std::min(margin, room / 3);
}

int Timeline::xOf(qint64 time) const
{
    const double share = double(m_layout.offsetOf(time)) / double(m_layout.length);
    return chart().left() + int(share * chart().width() * m_zoom) - horizontalScrollBar()->value();
}

QRect Timeline::rectOf(const TimelineBar &bar) const
{
    return {xOf(bar.start), topOf(bar.lane) + 3, std::max(5, xOf(bar.end) - xOf(bar.start) - 1), laneHeight() - 6};
}

QRect Timeline::rectOf(const QString &id) const
{
    const TimelineBar *bar = withId(m_layout.bars, id);
    return bar ? rectOf(*bar) : QRect();
}

const TimelineBar *Timeline::barAt(const QPoint &point) const
{
    if (point.x() < chart().left() || point.y() < chart().top())
        return nullptr;
    return lastWhere(m_layout.bars, [&](const TimelineBar &bar) { return rectOf(bar).contains(point); });
}

QString Timeline::groupName(const QString &agent) const
{
    const Agent *known = withId(m_agents, agent);
    return known ? known->name : agent.isEmpty() ? tr("Checks") : agent;
}

bool Timeline::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        arrange();
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const TimelineBar *bar = barAt(help->pos())) {
        text = tr("%1 · %2\n%3 · %4, from %5")
                   .arg(bar->label, groupName(bar->agent), theme::lookOf(bar->outcome).label,
                        formatDuration(bar->end - bar->start), formatTime(bar->start));
        text += bar->costUsd ? " · " + formatCost(bar->costUsd) : QString();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    if (const TimelineBar *bar = barAt(event->position().toPoint()))
        choose(*bar);
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_layout.bars.isEmpty()) {
        const TimelineBar *selected = withId(std::as_const(m_layout.bars), m_selected);
        const qsizetype next = selected ? selected - m_layout.bars.constData() + (key == Qt::Key_Left ? -1 : 1) : 0;
        choose(m_layout.bars.at(std::clamp<qsizetype>(next, 0, m_layout.bars.size() - 1)));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0) {
        zoomAround(chart().center().x(), key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? 0.5 : 2);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAround(int(event->position().x()), std::pow(1.3, event->angleDelta().y() / 120.0));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    if (m_layout.bars.isEmpty()) {
        painter.setPen(theme::color(Tone::Muted));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Each session appears here as soon as it starts."));
        return;
    }
    painter.setClipRect(viewport()->rect().adjusted(0, chart().top(), 0, 0));
    paintGroups(painter);
    painter.setClipRect(viewport()->rect().adjusted(chart().left(), 0, 0, 0));
    painter.setFont(theme::captionFont());
    paintAxis(painter);
    painter.setClipRect(chart().adjusted(-1, 0, m_rightMargin, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TimelineBar &bar : std::as_const(m_layout.bars))
        paintBar(painter, bar);
}

void Timeline::paintGroups(QPainter &painter) const
{
    painter.setFont(theme::headingFont());
    for (const TimelineGroup &group : m_layout.groups) {
        const int top = topOf(group.firstLane);
        const QRect name(12, top, chart().left() - 12 - theme::gap, laneHeight());
        painter.setPen(theme::border());
        painter.drawLine(0, top, viewport()->width(), top);
        painter.setPen(theme::agentColor(group.agent));
        painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(groupName(group.agent), Qt::ElideRight, name.width()));
    }
    painter.setPen(theme::border());
    painter.drawLine(0, topOf(m_layout.lanes), viewport()->width(), topOf(m_layout.lanes));
}

void Timeline::paintAxis(QPainter &painter) const
{
    const int bottom = topOf(m_layout.lanes);
    const int labelWidth = painter.fontMetrics().horizontalAdvance(u"00:00:00"_s) + theme::margin;
    const qint64 interval =
        tickInterval(double(m_layout.length) * labelWidth / (std::max(1, chart().width()) * m_zoom));
    int free = std::numeric_limits<int>::min();
    const auto mark = [&](qint64 time) {
        const int x = xOf(time);
        if (x < free || x < -labelWidth || x > viewport()->width())
            return;
        free = x + labelWidth - theme::gap;
        painter.setPen(theme::wash(theme::color(Tone::Text), 0.1F));
        painter.drawLine(x, theme::gap, x, bottom);
        const QString label = tickLabel(time, interval);
        painter.setPen(theme::color(Tone::Muted));
        if (x + theme::tight + painter.fontMetrics().horizontalAdvance(label) < viewport()->width())
            painter.drawText(QRect(x + theme::tight, 0, labelWidth, chart().top()), Qt::AlignVCenter, label);
    };
    std::optional<int> pauseLeft;
    for (const TimelineSpan &span : m_layout.spans) {
        if (pauseLeft) {
            painter.fillRect(QRect(QPoint(*pauseLeft, chart().top()), QPoint(xOf(span.start) - 1, bottom)),
                             QBrush(theme::border(), Qt::BDiagPattern));
        }
        pauseLeft = xOf(span.end);
        mark(span.start);
        for (qint64 time = (span.start / interval + 1) * interval; time < span.end; time += interval) {
            if (xOf(time) + labelWidth / 2 < *pauseLeft) // leaves room for the next span's start
                mark(time);
        }
    }
}

void Timeline::paintBar(QPainter &painter, const TimelineBar &bar) const
{
    const QRect box = rectOf(bar);
    if (!box.intersects(viewport()->rect()))
        return;
    const theme::Look look = theme::lookOf(bar.outcome);
    const QColor color = bar.agent.isEmpty() ? look.color() : theme::agentColor(bar.agent);
    const bool selected = bar.id == m_selected;
    painter.setPen(selected ? QPen(theme::color(Tone::Active), 2)
                            : QPen(look.tone == Tone::Bad ? look.color() : theme::wash(color, 0.7F), 1,
                                   look.tone == Tone::Bad ? Qt::DashLine : Qt::SolidLine)); // a short bar has no icon
    painter.setBrush(theme::wash(color, selected ? 0.3F : 0.18F));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

    QRect room = box.adjusted(theme::tight, 0, -theme::tight, 0);
    room.setLeft(std::max(room.left(), chart().left() + theme::tight));
    if (room.width() >= 14) {
        look.icon().paint(&painter, QRect(room.left(), room.center().y() - 6, 14, 14));
        room.setLeft(room.left() + 17);
    }
    paintLabel(painter, bar, room);
}

// Inside its bar, or after it where there is more room.
void Timeline::paintLabel(QPainter &painter, const TimelineBar &bar, QRect room) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect after(
        rectOf(bar).topRight() + QPoint(theme::tight, 0),
        QPoint((bar.nextStart > 0 ? xOf(bar.nextStart) : viewport()->width()) - theme::tight, room.bottom()));
    if (metrics.horizontalAdvance(bar.label) >= room.width() && after.width() > room.width())
        room = after;
    const QString full = bar.label + " · " + formatDuration(bar.end - bar.start);
    painter.setPen(theme::color(Tone::Text));
    if (room.width() >= std::min(2 * metrics.height(), metrics.horizontalAdvance(bar.label))) {
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.horizontalAdvance(full) <= room.width()
                             ? full
                             : metrics.elidedText(bar.label, Qt::ElideRight, room.width()));
    }
}

} // namespace cadre

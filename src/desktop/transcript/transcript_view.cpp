#include "desktop/transcript/transcript_view.h"

#include "desktop/common/format.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QPainter>
#include <qevent.h>

namespace cadre {

namespace {

constexpr int layoutsKept = 256;

// The address is shown first, since a link's text can say anything.
void addLinkActions(QMenu &menu, const QString &link)
{
    const QUrl url(link);
    if (url.scheme() == u"https" || url.scheme() == u"http") {
        const QString shown = menu.fontMetrics().elidedText(QString::fromLatin1(url.toEncoded(QUrl::RemoveUserInfo)),
                                                            Qt::ElideRight, 600);
        menu.addAction(TranscriptView::tr("Open %1").arg(plainCaption(shown)),
                       [url] { QDesktopServices::openUrl(url); });
    }
    menu.addAction(TranscriptView::tr("Copy the link"), [link] { QApplication::clipboard()->setText(link); });
    menu.addSeparator();
}

} // namespace

TranscriptView::TranscriptView(QWidget *parent) : RowScrollArea(parent), m_layouts(layoutsKept)
{
    setAccessibleName(tr("Transcript"));
    viewport()->setMouseTracking(true);
    connect(&m_pages, &TranscriptPages::changed, this, &TranscriptView::followPages);
}

void TranscriptView::showLog(const QString &path, const QString &whenEmpty, std::optional<qint64> limit)
{
    if (std::exchange(m_whenEmpty, whenEmpty) != whenEmpty)
        viewport()->update();
    if (path == m_pages.path() && limit == m_pages.limit())
        return;
    if (path != m_pages.path()) {
        m_layouts.clear();
        m_open.clear();
        m_match = m_revealing = m_revealed = -1;
    }
    m_anchor = m_caret = {};
    m_pages.open(path, limit);
    scrollToEnd();
}

bool TranscriptView::isOpen(qint64 row) const
{
    const qint64 event = m_pages.eventOf(row);
    return m_open.value(event, m_allOpen || event == m_match);
}

EntryLayout *TranscriptView::layoutOf(qint64 row)
{
    const TranscriptEntry *entry = row < rowCount() ? m_pages.entry(row) : nullptr;
    if (!entry)
        return nullptr;
    const bool open = isOpen(row);
    // The same with or without a scroll bar, whose coming would otherwise change the heights that called for it.
    const int width = this->width() - 2 * theme::margin - theme::gap;
    if (const EntryLayout *kept = m_layouts.object(row); !kept || !kept->shows(*entry, open, width))
        m_layouts.insert(row, new EntryLayout(*entry, open, width));
    return m_layouts.object(row);
}

int TranscriptView::rowHeight(qint64 row)
{
    const EntryLayout *layout = layoutOf(row);
    const int ends = (row == 0 ? theme::gap : 0) + (row == rowCount() - 1 ? theme::gap : 0);
    return (layout ? layout->height() : fontMetrics().height()) + ends;
}

void TranscriptView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_pages.error() || (rowCount() == 0 && m_pages.isLoaded())) {
        painter.setPen(theme::color(m_pages.error() ? theme::Tone::Bad : theme::Tone::Muted));
        const QString filtered = sieve().isDone() ? tr("Nothing here fits the filter.") : tr("Filtering…");
        const QString whenEmpty = sieve().filters() ? filtered : m_whenEmpty;
        painter.drawText(viewport()->rect().adjusted(theme::margin, 0, -theme::margin, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_pages.error() ? m_pages.error()->text() : whenEmpty);
        return;
    }
    int y = -top().offset;
    for (qint64 row = top().row; row < rowCount() && y < viewport()->height(); y += rowHeight(row++)) {
        if (EntryLayout *layout = layoutOf(row)) {
            const QPoint origin(theme::margin, y + (row == 0 ? theme::gap : 0));
            const auto [from, to] = selectionIn(row);
            if (m_pages.eventOf(row) == m_match)
                painter.fillRect(0, origin.y(), 3, layout->height(), theme::color(theme::Tone::Attention));
            layout->colorCode([this] { viewport()->update(); });
            painter.save();
            painter.translate(origin);
            layout->paint(painter, viewport()->rect().translated(-origin), from, to, marked());
            painter.restore();
        }
    }
}

TranscriptView::Hit TranscriptView::hitAt(QPoint point)
{
    const Spot spot = moved(top(), point.y());
    return {spot.row, layoutOf(spot.row), {point.x() - theme::margin, spot.offset - (spot.row == 0 ? theme::gap : 0)}};
}

TranscriptView::Caret TranscriptView::caretAt(QPoint point)
{
    const Hit hit = hitAt(point);
    return {hit.row, hit.layout ? hit.layout->positionAt(hit.point) : 0};
}

std::pair<int, int> TranscriptView::selectionIn(qint64 row) const
{
    const auto [first, last] = std::minmax(m_anchor, m_caret);
    if (row < first.first || row > last.first)
        return {0, 0};
    return {row == first.first ? first.second : 0, row == last.first ? last.second : std::numeric_limits<int>::max()};
}

void TranscriptView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_anchor = m_caret = caretAt(event->pos());
    viewport()->update();
}

void TranscriptView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const int y = event->pos().y();
        if (const int outside = y - std::clamp(y, 0, viewport()->height()))
            scrollBy(outside);
        m_caret = caretAt(event->pos());
        viewport()->update();
        return;
    }
    const Hit hit = hitAt(event->pos());
    const QString link = hit.layout ? hit.layout->linkAt(hit.point) : QString();
    const bool clickable = !link.isEmpty() || (hit.layout && hit.layout->togglesAt(hit.point));
    viewport()->setCursor(clickable ? Qt::PointingHandCursor : Qt::IBeamCursor);
    viewport()->setToolTip(plainToolTip(link));
}

void TranscriptView::mouseReleaseEvent(QMouseEvent *event)
{
    const Hit hit = hitAt(event->pos());
    if (event->button() != Qt::LeftButton || m_anchor != m_caret || !hit.layout)
        return;
    if (hit.layout->togglesAt(hit.point)) {
        m_open.insert(m_pages.eventOf(hit.row), !isOpen(hit.row));
        scrollBy(0); // the clicked line stays where it is, even at the end
    } else if (!hit.layout->linkAt(hit.point).isEmpty()) {
        QContextMenuEvent menu(QContextMenuEvent::Mouse, event->pos(), event->globalPosition().toPoint());
        contextMenuEvent(&menu);
    }
}

void TranscriptView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Hit hit = hitAt(event->pos()); hit.layout && !hit.layout->linkAt(hit.point).isEmpty())
        addLinkActions(*menu, hit.layout->linkAt(hit.point));
    menu->addAction(tr("Copy"), this, &TranscriptView::copySelection)->setEnabled(m_anchor != m_caret);
    menu->addAction(tr("Select all"), this, &TranscriptView::selectAll);
    menu->addAction(tr("Expand all"), this, [this] { setAllOpen(true); });
    menu->addAction(tr("Collapse all"), this, [this] { setAllOpen(false); });
    menu->popup(event->globalPos());
}

void TranscriptView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left)
        setAllOpen(event->key() == Qt::Key_Right);
    else
        RowScrollArea::keyPressEvent(event);
}

void TranscriptView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_layouts.clear();
    RowScrollArea::changeEvent(event);
}

void TranscriptView::selectAll()
{
    m_anchor = {};
    m_caret = {std::max<qint64>(rowCount() - 1, 0), std::numeric_limits<int>::max()};
    viewport()->update();
}

// What is on screen is copied as it shows. Of a longer selection, all but the ends is read from the log.
void TranscriptView::copySelection()
{
    if (m_anchor == m_caret)
        return;
    const auto shownText = [this](qint64 row) -> std::optional<QString> {
        EntryLayout *layout = layoutOf(row);
        const auto [from, to] = selectionIn(row);
        return layout ? std::optional(layout->text(from, to)) : std::nullopt;
    };
    const auto copy = [](const QString &text) { QApplication::clipboard()->setText(text.left(text.size() - 1)); };
    const qint64 first = std::min(m_anchor, m_caret).first;
    const qint64 last = std::max(m_anchor, m_caret).first;
    QString text;
    qint64 row = first;
    for (std::optional<QString> next; row <= last && last - first < layoutsKept && (next = shownText(row)); ++row)
        text += *next;
    if (row > last) {
        copy(text);
        return;
    }
    const auto head = shownText(first);
    const auto tail = shownText(last);
    m_pages.readText(first + (head ? 1 : 0), last + (tail ? 0 : 1), [=](const QString &middle) {
        copy(head.value_or(QString()) + middle + tail.value_or(QString()));
    });
}

void TranscriptView::setAllOpen(bool open)
{
    m_allOpen = open;
    m_open.clear();
    relayOut();
}

} // namespace cadre

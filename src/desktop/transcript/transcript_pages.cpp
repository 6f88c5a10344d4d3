#include "desktop/transcript/transcript_pages.h"

namespace cadre {

namespace {

constexpr qint64 rowsPerSheet = 64;
constexpr int sheetsKept = 32; // more than the tallest view of the shortest entries

QString textOfRows(const LogIndex &index, qint64 length, const QList<qint64> &events)
{
    constexpr qsizetype longest = 20'000'000;
    constexpr qsizetype rowsAtOnce = 512;
    QString text;
    for (qsizetype first = 0; first < events.size(); first += rowsAtOnce) {
        const auto entries = readEntries(index, length, events.mid(first, rowsAtOnce));
        if (!entries || text.size() > longest)
            return text + Tr::tr("[The rest was not copied. cadre replay prints everything.]\n");
        for (const TranscriptEntry &entry : *entries) {
            if (entry.kind != TranscriptEntry::Kind::Hidden)
                text += entry.plainText() + u'\n';
        }
    }
    return text;
}

} // namespace

TranscriptPages::TranscriptPages(QObject *parent) : QObject(parent), m_sheets(sheetsKept)
{
    connect(&m_watch, &FileWatch::changed, this, [this] {
        m_outdated = true;
        load();
    });
}

void TranscriptPages::open(const QString &path, std::optional<qint64> limit)
{
    if (path != m_index.path()) {
        m_reader.cancel();
        m_index = LogIndex(path);
        m_length = 0;
        m_sieve.follow(m_index, 0);
        m_sheets.clear();
        m_wanted.clear();
        m_error.reset();
        m_sought = QRegularExpression();
        m_loaded = path.isEmpty();
        m_watch.watch(path.isEmpty() ? QStringList() : QStringList{path});
    }
    m_limit = limit;
    m_outdated = !path.isEmpty();
    load();
}

void TranscriptPages::setSought(const QRegularExpression &sought)
{
    if (std::exchange(m_sought, sought) == sought)
        return;
    m_reader.cancel();
    m_sheets.clear();
    open(path(), m_limit);
}

void TranscriptPages::setQuery(TranscriptFilter filter, const QString &text)
{
    m_sieve.setQuery(filter, text);
    Q_EMIT changed();
}

qint64 TranscriptPages::rowOf(qint64 event) const
{
    return m_sieve.filters() ? std::ranges::lower_bound(m_sieve.kept(), event) - m_sieve.kept().begin() : event;
}

const TranscriptEntry *TranscriptPages::entry(qint64 row)
{
    const qint64 page = row / rowsPerSheet;
    const qint64 place = row % rowsPerSheet;
    const Sheet *sheet = m_sheets.object(page);
    const bool there = sheet && place < sheet->events.size() && sheet->events.at(place) == eventOf(row);
    const qint64 horizon = eventOf(row) + toolResultReach + 1;
    const bool current = there && std::min(sheet->logLength, horizon) == std::min(m_length, horizon);
    if (!current && !m_error && !m_wanted.contains(page)) {
        m_wanted.insert(page);
        QMetaObject::invokeMethod(this, &TranscriptPages::load, Qt::QueuedConnection);
    }
    return there ? &sheet->entries.at(place) : nullptr;
}

void TranscriptPages::readText(qint64 first, qint64 end, const std::function<void(const QString &)> &done)
{
    const QList<qint64> events = m_sieve.filters() ? m_sieve.kept().mid(first, end - first) : rowsBetween(first, end);
    m_copier.run([index = m_index, length = m_length, events] { return textOfRows(index, length, events); }, done);
}

void TranscriptPages::load()
{
    if (m_reader.busy() || (!m_outdated && m_wanted.isEmpty()))
        return;
    m_outdated = false;
    const Request request{m_index,  m_length, m_limit, m_sieve.filters() ? std::optional(m_sieve.kept()) : std::nullopt,
                          m_wanted, m_sought};
    m_reader.run([request] { return read(request); }, [this](const Result<Batch> &batch) { take(batch); });
}

Result<TranscriptPages::Batch> TranscriptPages::read(Request request)
{
    TRY(request.index.update());
    const qint64 length = std::min(request.index.count(), request.limit.value_or(request.index.count()));
    // The end comes along unasked, so that a view that follows it never shows a gap.
    if (const qint64 last = (length - 1) / rowsPerSheet; length != request.knownLength && !request.kept)
        request.pages << last << std::max<qint64>(last - 1, 0);
    Batch batch{request.index, length, {}};
    for (const qint64 page : std::as_const(request.pages)) {
        const qint64 first = page * rowsPerSheet;
        const QList<qint64> events = request.kept ? request.kept->mid(first, rowsPerSheet)
                                                  : rowsBetween(first, std::min(first + rowsPerSheet, length));
        const QList<TranscriptEntry> entries = TRY(readEntries(request.index, length, events, request.sought));
        batch.sheets.insert(page, {events, entries, length});
    }
    return batch;
}

void TranscriptPages::take(const Result<Batch> &batch)
{
    m_loaded = true;
    m_error = batch ? std::nullopt : std::optional(batch.error());
    m_wanted.clear(); // the view asks again for what it still lacks
    if (batch) {
        m_index = batch->index;
        m_length = batch->length;
        m_sieve.follow(m_index, m_length);
        for (auto sheet = batch->sheets.begin(); sheet != batch->sheets.end(); ++sheet)
            m_sheets.insert(sheet.key(), new Sheet(sheet.value()));
    }
    Q_EMIT changed();
    load();
}

} // namespace cadre

#include "desktop/replay/recording.h"

#include "desktop/common/format.h"
#include "desktop/transcript/entry.h"
#include "domain/base_check.h"
#include "domain/run_events.h"
#include "store/log_format.h"
#include "store/log_lines.h"
#include "store/log_reader.h"

#include <QFileInfo>

namespace cadre {

namespace {

constexpr qint64 endOfTime = std::numeric_limits<qint64>::max();
constexpr qsizetype mostKeyFrames = 1024;
constexpr qsizetype mostMarks = 4096;
constexpr qsizetype mostFlawsNamed = 8;

// Folds the event that the cursor has found into the frame, and finds the next.
Result<Event> advanceFrame(Frame &frame, ReplayCursor &cursor)
{
    const Event event = cursor.event();
    const QString log = event.data["log"_L1].toString();
    frame.session = log == controlLogName ? event.data["session"_L1].toString() : log;
    frame.time = std::max(frame.time, event.ts);
    if (log != controlLogName && !event.is<DamagedLine>()) {
        frame.tallies[log].add(event);
    } else if (!event.is<DamagedLine>()) {
        frame.run.apply(event);
        if (event.is<SessionEnded>())
            frame.tallies.remove(frame.session);
    }
    frame.place.logs = {}; // or the cursor would have to copy them
    cursor.pass();
    frame.place = cursor.place();
    frame.nextTime = TRY(cursor.find()) ? std::max(frame.time, cursor.time()) : endOfTime;
    return event;
}

Result<qint64> rowsWrittenBy(const QString &log, qint64 time)
{
    qint64 rows = 0;
    TRY(scanLines(log, 0, [&](const QByteArray &line, qint64) { return timeOfLine(line) <= time && ++rows > 0; }));
    return rows;
}

} // namespace

void Recording::Flaws::note(const Event &event)
{
    const QString log = event.data["log"_L1].toString();
    if (event.is<DamagedLine>()) {
        if (damaged++ < mostFlawsNamed)
            firstDamaged << u"%1.jsonl:%2"_s.arg(log).arg(event.data["log_seq"_L1].toInteger() + 1);
    } else if (log != controlLogName && !isKnownInTranscripts(event)) {
        const QString type = firstLine(event.type);
        ++unknown[unknown.size() < mostFlawsNamed || unknown.contains(type) ? type : u"…"_s];
    }
}

Recording::Recording(CompanyPaths paths, QString run) : m_paths(std::move(paths)), m_run(std::move(run)) {}

Result<qint64> Recording::earliestNewTime() const
{
    qint64 earliest = endOfTime;
    for (const ReplayPlace::Log &log : m_end.logs) {
        TRY(scanLines(logPath(m_paths, m_run, log.name), log.position, [&](const QByteArray &line, qint64) {
            earliest = std::min(earliest, timeOfLine(line));
            return false;
        }));
    }
    return earliest;
}

Result<> Recording::update()
{
    const qint64 earliest = TRY(earliestNewTime());
    if (earliest == endOfTime)
        return {};
    while (m_keys.size() > 1 && m_keys.last().frame.nextTime >= earliest)
        m_keys.removeLast();
    Key key = m_keys.last();
    m_marks.removeIf([&](const Mark &mark) { return mark.seq > key.frame.seq(); });

    ReplayCursor cursor(m_paths, m_run, key.frame.place);
    for (bool more = TRY(cursor.find()); more; more = key.frame.nextTime != endOfTime) {
        const Event event = TRY(advanceFrame(key.frame, cursor));
        key.flaws.note(event);
        if (const auto mark = markOf(event, key.frame.run))
            addMark(*mark);
        keep(key);
    }
    m_end = key.frame.place;
    m_flaws = key.flaws;
    m_torn.clear();
    for (const ReplayPlace::Log &log : std::as_const(m_end.logs)) {
        const Session *session = key.frame.run.session(log.name);
        if (session && session->outcome && QFileInfo(logPath(m_paths, m_run, log.name)).size() > log.position)
            m_torn << log.name + ".jsonl";
    }
    return {};
}

void Recording::keep(const Key &key)
{
    if (key.frame.place.passed % m_keyGap != 0)
        return;
    m_keys.append(key);
    if (m_keys.size() > mostKeyFrames) {
        m_keyGap *= 2;
        m_keys.removeIf([this](const Key &kept) { return kept.frame.place.passed % m_keyGap != 0; });
    }
}

// Of very many, those of the transcripts are thinned to one of each kind in every stretch.
void Recording::addMark(const Mark &mark)
{
    m_marks.append(mark);
    if (m_marks.size() % mostMarks != 0)
        return;
    const qint64 gap = std::max<qint64>(1, mark.seq / (mostMarks / 8));
    QSet<std::pair<qint64, int>> taken;
    QList<Mark> thinned;
    for (const Mark &each : std::as_const(m_marks)) {
        const std::pair stretch(each.seq / gap, static_cast<int>(each.kind));
        if (each.ofControl || !taken.contains(stretch))
            thinned << each;
        taken.insert(stretch);
    }
    m_marks = thinned;
}

QStringList Recording::flaws() const
{
    QStringList sentences;
    if (m_flaws.damaged > 0) {
        const QString more = m_flaws.damaged > mostFlawsNamed ? u", …"_s : QString();
        sentences
            << Tr::tr("Damaged lines: %1 (%2).").arg(m_flaws.damaged).arg(m_flaws.firstDamaged.join(u", ") + more);
    }
    QStringList types;
    for (auto type = m_flaws.unknown.begin(); type != m_flaws.unknown.end(); ++type)
        types << u"%1 × %2"_s.arg(type.value()).arg(type.key());
    if (!types.isEmpty())
        sentences << Tr::tr("Unknown events: %1.").arg(types.join(u", "));
    if (!m_torn.isEmpty())
        sentences << Tr::tr("A torn last line: %1.").arg(m_torn.join(u", "));
    return sentences;
}

Result<Frame> Recording::frameAt(const Moment &moment) const
{
    return firstFrame([&](const Frame &frame) {
        return (moment.log.isEmpty() ? frame.place.passed : frame.place.rowsOf(moment.log)) > moment.seq;
    });
}

Result<Frame> Recording::frameAtTime(qint64 time) const
{
    return firstFrame([time](const Frame &frame) { return frame.nextTime > time; });
}

Result<Frame> Recording::firstFrame(const std::function<bool(const Frame &)> &reached) const
{
    const auto after = std::partition_point(m_keys.begin() + 1, m_keys.end(), [&](const Key &key) {
        return !reached(key.frame) && key.frame.place.passed < count();
    });
    Frame frame = std::prev(after)->frame;
    ReplayCursor cursor(m_paths, m_run, frame.place, &m_end);
    Event event;
    for (bool more = TRY(cursor.find()); more; more = frame.nextTime != endOfTime && !reached(frame))
        event = TRY(advanceFrame(frame, cursor));

    const bool ofBase = event.is<BaseStarted>() || event.is<BaseEnded>();
    frame.check = ofBase && baseCheck(frame.run) ? baseCheck(frame.run)->id : event.data["check"_L1].toString();
    frame.caption = captionOf(event, frame.run);
    for (Session &session : frame.run.sessions) {
        if (!session.outcome)
            session.tally = frame.tallies.value(session.id);
    }
    for (const Check &check : frame.run.base.checks + frame.run.checks) {
        if (!check.outcome)
            frame.checkRows.insert(check.id, TRY(rowsWrittenBy(m_paths.transcript(m_run, check.id), frame.time)));
    }
    return frame;
}

} // namespace cadre

#pragma once

#include "desktop/common/destination.h"
#include "desktop/replay/marks.h"
#include "queries/replay_cursor.h"

namespace cadre {

// A run just after one of its events.
struct Frame {
    ReplayPlace place;
    RunState run;
    QHash<QString, Tally> tallies;    // of the sessions that are going on
    QHash<QString, qint64> checkRows; // of the checks that are going on
    qint64 time = 0;
    qint64 nextTime = 0; // the highest there is, when no event follows
    QString session;     // that the event belongs to, if any
    QString check;       // likewise
    QString caption;

    qint64 seq() const { return place.passed - 1; }
};

// Makes any moment of a run quick to reach, by keeping a bounded number of frames to fold on from. A plain value whose
// methods block: copy it to a worker thread.
class Recording
{
public:
    Recording(CompanyPaths paths, QString run);

    // Takes in what was written since the last call, also where that belongs before the last events.
    Result<> update();

    qint64 count() const { return m_end.passed; }
    const QList<Mark> &marks() const { return m_marks; }
    // Sentences that count and name what could not be read.
    QStringList flaws() const;

    // A moment that lies beyond the end is the end.
    Result<Frame> frameAt(const Moment &moment) const;
    Result<Frame> frameAtTime(qint64 time) const;

private:
    struct Flaws {
        qint64 damaged = 0;
        QStringList firstDamaged;
        QMap<QString, qint64> unknown; // by type

        void note(const Event &event);
    };
    struct Key {
        Frame frame;
        Flaws flaws;
    };

    Result<qint64> earliestNewTime() const;
    Result<Frame> firstFrame(const std::function<bool(const Frame &)> &reached) const;
    void keep(const Key &key);
    void addMark(const Mark &mark);

    CompanyPaths m_paths;
    QString m_run;
    QList<Key> m_keys{Key()};
    qint64 m_keyGap = 128;
    QList<Mark> m_marks;
    ReplayPlace m_end;
    Flaws m_flaws;
    QStringList m_torn;
};

} // namespace cadre

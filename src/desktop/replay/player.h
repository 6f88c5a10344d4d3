#pragma once

#include "desktop/common/background.h"
#include "desktop/replay/recording.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cadre {

// Moves through a run's events. At the last of them it is live, and has no frame of its own.
class Player : public QObject
{
    Q_OBJECT

public:
    explicit Player(const CompanyPaths &paths, QObject *parent = nullptr);

    void open(const QString &run);
    // Call when the logs may have grown.
    void catchUp();

    const Recording &recording() const { return m_recording; }
    const std::optional<Frame> &frame() const { return m_frame; }
    // The event that is shown, or is about to be.
    qint64 position() const { return m_position.value_or(m_recording.count() - 1); }
    bool isPlaying() const { return m_tick.isActive(); }

    void seek(qint64 seq);
    // As seek(), but reads the logs first, and then emits arrived().
    void jumpTo(const Moment &moment);
    void stepToMark(int direction);
    void goLive();
    // From the start, when it is live.
    void setPlaying(bool playing);
    void setSpeed(double speed) { m_speed = speed; }
    void setSkipsIdle(bool skips) { m_skipsIdle = skips; }

Q_SIGNALS:
    void changed(); // anything that a scrubber shows
    void moved();   // the frame
    void arrived(const cadre::Frame &frame, const QString &term);
    void failed(const cadre::Error &error);

private:
    void request(const Moment &moment, const std::function<void(const Frame &)> &then = {});
    void take(const Result<Frame> &frame);
    void playOn();

    CompanyPaths m_paths;
    Recording m_recording;
    bool m_outdated = false;
    std::optional<Moment> m_jump;
    std::optional<Frame> m_frame;
    std::optional<qint64> m_position;
    qint64 m_clock = 0; // the run's time that playing has reached
    double m_speed = 1;
    bool m_skipsIdle = true;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    Background m_indexer;
    Background m_seeker;
};

} // namespace cadre

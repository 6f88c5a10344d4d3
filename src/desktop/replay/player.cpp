#include "desktop/replay/player.h"

#include "domain/lookup.h"

namespace cadre {

Player::Player(const CompanyPaths &paths, QObject *parent) : QObject(parent), m_paths(paths), m_recording(paths, {})
{
    m_tick.setInterval(40);
    connect(&m_tick, &QTimer::timeout, this, &Player::playOn);
}

void Player::open(const QString &run)
{
    m_indexer.cancel();
    m_recording = Recording(m_paths, run);
    goLive();
}

void Player::catchUp()
{
    m_outdated = m_indexer.busy();
    if (m_outdated)
        return;
    m_indexer.run(
        [recording = m_recording]() mutable -> Result<Recording> {
            TRY(recording.update());
            return recording;
        },
        [this, sawJump = m_jump.has_value()](const Result<Recording> &recording) {
            if (!recording) {
                Q_EMIT failed(recording.error());
                return;
            }
            m_recording = *recording;
            if (const auto jump = sawJump ? std::exchange(m_jump, std::nullopt) : std::nullopt)
                request(*jump, [this, jump](const Frame &frame) { Q_EMIT arrived(frame, jump->term); });
            Q_EMIT changed();
            if (m_outdated)
                catchUp();
        });
}

void Player::seek(qint64 seq)
{
    if (std::max<qint64>(seq, 0) >= m_recording.count() - 1) {
        goLive();
        return;
    }
    m_jump.reset();
    m_position = std::max<qint64>(seq, 0);
    request({*m_position});
    Q_EMIT changed();
}

void Player::jumpTo(const Moment &moment)
{
    setPlaying(false);
    m_jump = moment;
    catchUp();
}

void Player::request(const Moment &moment, const std::function<void(const Frame &)> &then)
{
    m_seeker.refresh([recording = m_recording, moment] { return recording.frameAt(moment); },
                     [this, then](const Result<Frame> &frame) {
                         m_clock = frame ? frame->time : 0;
                         take(frame);
                         if (frame && then)
                             then(*frame);
                     });
}

void Player::take(const Result<Frame> &frame)
{
    if (!frame || frame->seq() >= m_recording.count() - 1) {
        goLive();
        if (!frame)
            Q_EMIT failed(frame.error());
        return;
    }
    m_frame = *frame;
    if (!m_seeker.busy())
        m_position = frame->seq();
    Q_EMIT moved();
    Q_EMIT changed();
}

void Player::stepToMark(int direction)
{
    const QList<Mark> &marks = m_recording.marks();
    if (direction < 0) {
        const Mark *before = lastWhere(marks, [this](const Mark &mark) { return mark.seq < position(); });
        seek(before ? before->seq : 0);
    } else {
        const auto after = std::ranges::upper_bound(marks, position(), {}, &Mark::seq);
        seek(after == marks.end() ? m_recording.count() : after->seq);
    }
}

void Player::goLive()
{
    m_seeker.cancel();
    m_tick.stop();
    m_jump.reset();
    m_position.reset();
    if (std::exchange(m_frame, std::nullopt))
        Q_EMIT moved();
    Q_EMIT changed();
}

void Player::setPlaying(bool playing)
{
    if (playing && !m_position)
        seek(0);
    m_sinceTick.start();
    playing &&m_position ? m_tick.start() : m_tick.stop();
    Q_EMIT changed();
}

void Player::playOn()
{
    constexpr double longestIdle = 800; // as the viewer feels it
    if (!m_frame || m_seeker.busy())
        return;
    m_clock += qRound64(static_cast<double>(m_sinceTick.restart()) * m_speed);
    if (m_skipsIdle)
        m_clock = std::max(m_clock, m_frame->nextTime - qRound64(longestIdle * m_speed));
    if (m_clock >= m_frame->nextTime) {
        m_seeker.run([recording = m_recording, time = m_clock] { return recording.frameAtTime(time); },
                     [this](const Result<Frame> &frame) { take(frame); });
    }
}

} // namespace cadre

#include "engines/session_process.h"

#include "engines/line_splitter.h"
#include "engines/output_reducer.h"

#include <QEventLoop>
#include <QRegularExpression>
#include <QSet>
#include <QTimer>

namespace cadre {

namespace {

// How long a program may take to report, save its conversation and exit, once its result is in or it is cancelled.
constexpr std::chrono::seconds exitGrace{3};

// It goes into a run's status, where stack traces would bury the cause.
QString complaintIn(QString errorOutput)
{
    constexpr qsizetype mostLines = 20;
    static const QRegularExpression frameOrColour(uR"(^[ \t]+at .*$|\x1b\[[\d;]*m)"_s,
                                                  QRegularExpression::MultilineOption);
    QStringList lines = errorOutput.remove(frameOrColour).split(u'\n', Qt::SkipEmptyParts);
    lines.removeDuplicates();
    return lines.last(std::min(lines.size(), mostLines)).join(u'\n');
}

// The observer is called before the next read, so a program that floods is held back by its pipe.
class SessionProcess : public QObject
{
public:
    SessionProcess(Launch launch, Invocation invocation, TurnObserver observer)
        : m_invocation(std::move(invocation)), m_reducer(*m_invocation.reducer), m_observer(std::move(observer)),
          m_lines([this](const QByteArray &line) { read(line); }), m_process(std::move(launch), m_invocation.streams)
    {
        m_grace.setSingleShot(true);
        connect(&m_grace, &QTimer::timeout, this, [this] { m_process.stop(); });
        connect(&m_process, &ConfinedProcess::output, this, [this](const QByteArray &bytes) {
            m_lines.add(bytes);
            settle();
        });
        connect(&m_process, &ConfinedProcess::errorOutput, this,
                [this](const QByteArray &bytes) { m_errors.add(bytes); });
        if (m_observer.hostRefused)
            connect(&m_process, &ConfinedProcess::hostRefused, this, m_observer.hostRefused);
    }

    // Queued, since a signal may come from inside a call to the observer.
    void obey(const TurnControl &control)
    {
        connect(&control, &TurnControl::messageSent, this, &SessionProcess::steer, Qt::QueuedConnection);
        connect(&control, &TurnControl::permissionAnswered, this, &SessionProcess::answer, Qt::QueuedConnection);
    }

    TurnEnd run(const std::stop_token &stop)
    {
        QEventLoop loop;
        ProcessEnd processEnd;
        connect(&m_process, &ConfinedProcess::ended, &loop, [&](const ProcessEnd &end) {
            processEnd = end;
            loop.quit();
        });
        const std::stop_callback onStop(
            stop, [this] { QMetaObject::invokeMethod(this, &SessionProcess::cancel, Qt::QueuedConnection); });
        m_process.open();
        m_process.write(m_invocation.input);
        if (!m_invocation.converses)
            m_process.closeInput();
        settle();
        loop.exec();
        m_lines.finish();
        m_reducer.finish(m_batch);
        settle();
        TurnEnd end = m_reducer.conclude(processEnd, complaintIn(m_errors.text()));
        if (m_cancelled) {
            end.outcome = Outcome::Cancelled;
            end.problem = Tr::tr("It was stopped.");
        }
        return end;
    }

private:
    void read(const QByteArray &line)
    {
        m_reducer.read(line, m_batch);
        if (!m_reducer.takeFragmentMark() && m_observer.raw)
            m_raw.append(line).append('\n');
    }

    bool isOver() const
    {
        return m_cancelled || m_state == Reducer::State::Done || m_state == Reducer::State::Hopeless;
    }

    void steer(qint64 message, const QString &text)
    {
        if (isOver())
            return;
        if (!m_reducer.steer(message, text) && m_observer.warned) {
            m_observer.warned(u"unsupported_steering"_s,
                              Tr::tr("This engine takes no message in mid-turn, so it waits for the next turn."));
        }
        settle();
    }

    void answer(const QString &request, bool allowed, const QString &reason)
    {
        if (m_questions.remove(request) && !isOver())
            m_reducer.answer(request, allowed, reason);
        settle();
    }

    void cancel()
    {
        const bool reports = !isOver() && m_reducer.cancel();
        m_cancelled = !isOver();
        if (reports)
            m_grace.start(exitGrace);
        else
            m_process.stop();
        settle();
    }

    // Passes on all that the reducer has to say.
    void settle()
    {
        if (const QByteArray raw = std::exchange(m_raw, {}); !raw.isEmpty())
            m_observer.raw(raw);
        if (const QList<Event> batch = std::exchange(m_batch, {}); !batch.isEmpty() && m_observer.transcript)
            m_observer.transcript(batch);
        post(m_reducer.takeOutbox());
        followState();
    }

    void post(const Reducer::Outbox &outbox)
    {
        m_process.write(outbox.input);
        for (const auto &[category, text] : outbox.warnings) {
            if (m_observer.warned)
                m_observer.warned(category, text);
        }
        for (const qint64 message : outbox.takenMessages) {
            if (m_observer.messageTaken)
                m_observer.messageTaken(message);
        }
        for (const auto &[request, text] : outbox.questions) {
            if (isOver())
                break;
            m_questions.insert(request);
            if (m_observer.permissionAsked)
                m_observer.permissionAsked(request, text);
            else
                answer(request, false, Tr::tr("Nobody is there to ask."));
        }
        for (const QString &request : outbox.withdrawn) {
            if (m_questions.remove(request) && m_observer.permissionWithdrawn)
                m_observer.permissionWithdrawn(request);
        }
    }

    void followState()
    {
        Reducer::State state = m_reducer.state();
        if (state == Reducer::State::Working && !m_questions.isEmpty())
            state = Reducer::State::Waiting;
        if (std::exchange(m_state, state) == state)
            return;
        m_process.setSilenceExpected(state != Reducer::State::Working);
        if (state == Reducer::State::Done) {
            m_process.closeInput();
            m_grace.start(exitGrace);
        } else if (state == Reducer::State::Hopeless) {
            m_grace.start(0);
        } else if (!m_cancelled) {
            m_grace.stop();
        }
    }

    Invocation m_invocation;
    Reducer &m_reducer;
    TurnObserver m_observer;
    Reducer::State m_state = Reducer::State::Working;
    bool m_cancelled = false;
    QSet<QString> m_questions; // that wait for the user
    QList<Event> m_batch;
    QByteArray m_raw;
    LineSplitter m_lines;
    OutputTail m_errors;
    QTimer m_grace;
    ConfinedProcess m_process;
};

} // namespace

TurnEnd runSession(Launch launch, Invocation invocation, const TurnObserver &observer, const TurnControl *control,
                   const std::stop_token &stop)
{
    if (stop.stop_requested())
        return {.outcome = Outcome::Cancelled, .problem = Tr::tr("It was cancelled before it started.")};
    SessionProcess process(std::move(launch), std::move(invocation), observer);
    if (control)
        process.obey(*control);
    return process.run(stop);
}

} // namespace cadre

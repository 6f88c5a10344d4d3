#pragma once

#include "engines/session.h"

#include <QJsonDocument>

namespace cadre {

// Marks the usage that a subscription's owner pays for on top of it.
constexpr auto onCreditsField = "usage_credits"_L1;

inline QByteArray jsonLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

// Understands one protocol: a line in, events out. It does no I/O: what else it has to say waits in its outbox.
class Reducer
{
public:
    enum class State {
        Working,  // a long silence is a stall
        Waiting,  // for a tool, which may well be silent
        Done,     // the result is in, and the program should exit by itself
        Hopeless, // the turn has failed, though the program would go on
    };

    struct Outbox {
        QByteArray input; // for the program
        QList<qint64> takenMessages;
        QList<std::pair<QString, QString>> questions; // request and text
        QStringList withdrawn;                        // requests
        QList<std::pair<QString, QString>> warnings;  // category and text
    };

    Reducer() = default;
    virtual ~Reducer() = default;
    Q_DISABLE_COPY_MOVE(Reducer)

    virtual void read(const QByteArray &line, QList<Event> &events) = 0;
    // The output has ended: passes on what was held back, such as half a sentence.
    virtual void finish(QList<Event> & /*events*/) {}
    virtual State state() const = 0;

    // False if the protocol has no way to take a message in mid-turn. Call took() once the model is sure to see it.
    virtual bool steer(qint64 /*message*/, const QString & /*text*/) { return false; }
    // Called at most once for each ask().
    virtual void answer(const QString & /*request*/, bool /*allowed*/, const QString & /*reason*/) {}
    // True if it has sent the protocol's own cancel: the program then gets a moment to report before it is ended.
    virtual bool cancel() { return false; }

    // What the turn came to. `errorOutput` is the tail of stderr, if that was kept apart.
    virtual TurnEnd conclude(const ProcessEnd &process, const QString &errorOutput) const = 0;

    Outbox takeOutbox() { return std::exchange(m_outbox, {}); }
    bool takeFragmentMark() { return std::exchange(m_readFragment, false); }

protected:
    // These may be called from a constructor too.
    void send(const QJsonObject &message) { m_outbox.input += jsonLine(message); }
    void took(qint64 message) { m_outbox.takenMessages.append(message); }
    void ask(const QString &request, const QString &text) { m_outbox.questions.append({request, text}); }
    void withdraw(const QString &request) { m_outbox.withdrawn.append(request); }
    void warn(const QString &category, const QString &text) { m_outbox.warnings.append({category, text}); }

    // Keeps the line that is being read out of the raw stream: no mask finds a secret that is cut across lines.
    void markFragment() { m_readFragment = true; }

private:
    Outbox m_outbox;
    bool m_readFragment = false;
};

} // namespace cadre

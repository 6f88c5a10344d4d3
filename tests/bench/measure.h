#pragma once

#include <QProcess>

#include <functional>

namespace cadre::bench {

// Whether --large was given.
bool isLarge();
// A tenth, the stated size and, where that is quick or with --large, ten times.
enum class Tenfold { Quick, Slow };
QList<double> scales(Tenfold tenfold);

double millisecondsOf(const std::function<void()> &work);

// Of `repeats` samples, after one that is thrown away.
double medianOf(int repeats, const std::function<double()> &sample);
double medianTimeOf(const std::function<void()> &work, int repeats);
double medianTimeOf(const QStringList &command, int repeats);

struct Ended {
    bool succeeded = false;
    QByteArray output;
    QByteArray errors;
    double peakMiB = 0;
};

// Runs a program to its end. Unlike QProcess, it costs the same however large this process is.
Ended runToEnd(const QStringList &command);

// Likewise, but any exit code but 0 ends the benchmark.
QByteArray outputOf(const QStringList &command);

// Shared pages are split between their users.
double proportionalMiBOf(qint64 process);
double peakMiBOf(qint64 process);

// Until a program that has just started counts as idle. The orchestrator indexes for search after three seconds.
constexpr int settlingSeconds = 6;

double diskMiBOf(const QString &folder);

// A child process that is killed when this goes.
class Resident
{
public:
    explicit Resident(const QStringList &command);
    ~Resident();
    Q_DISABLE_COPY_MOVE(Resident)

    void waitForOutput(const QByteArray &text);
    QByteArray takeOutput();
    // Sends a line, and returns the next.
    QByteArray converse(const QByteArray &line);

    qint64 id() const { return m_process.processId(); }
    double proportionalMiB() const { return proportionalMiBOf(id()); }
    double peakMiB() const { return peakMiBOf(id()); }
    double cpuMilliseconds() const;

private:
    QProcess m_process;
};

QString grouped(double number); // "20,000"; "4.2"

} // namespace cadre::bench

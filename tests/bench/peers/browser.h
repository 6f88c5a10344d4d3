#pragma once

#include <QJsonObject>
#include <QProcess>

namespace cadre::bench {

// Chromium with one blank tab and no screen, driven by its DevTools protocol.
class Browser
{
public:
    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    // Returns at the first frame in which the page shows that text, or any.
    void open(const QString &address, const QString &text = {});
    void evaluate(const QString &script);
    void goBlank();

private:
    QJsonObject call(const QString &method, const QJsonObject &parameters);

    QProcess m_process;
    QByteArray m_unread;
    QString m_tab;
    int m_calls = 0;
};

} // namespace cadre::bench

#include "bench/peers/browser.h"

#include "support/testing.h"

#include <QJsonDocument>

namespace cadre::bench {

using testing::must;

Browser::Browser()
{
    // It speaks on descriptors 3 and 4. Its own sandbox cannot be made inside ours.
    m_process.start(u"sh"_s, {"-c", "exec chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage "
                                    "--window-size=1280,800 --remote-debugging-pipe 3<&0 4>&1 >/dev/null 2>&1"});
    const QJsonValue target = call(u"Target.createTarget"_s, {{"url", "about:blank"}}).value("targetId");
    m_tab = call(u"Target.attachToTarget"_s, {{"targetId", target}, {"flatten", true}}).value("sessionId").toString();
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

void Browser::open(const QString &address, const QString &text)
{
    call(u"Page.navigate"_s, {{"url", address}});
    evaluate(uR"(new Promise((shown, failed) => {
                     setTimeout(() => failed(`it shows: ${document.body?.innerText.slice(0, 1000)}`), 30000);
                     const look = () => {
                         const text = document.body?.innerText.trim();
                         requestAnimationFrame(text && text.includes(%1[0]) ? shown : look);
                     };
                     look();
                 }))"_s.arg(QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson())));
}

void Browser::evaluate(const QString &script)
{
    const QJsonObject answer = call(u"Runtime.evaluate"_s, {{"expression", script}, {"awaitPromise", true}});
    if (answer.contains("exceptionDetails"))
        must<void>(fail("The page failed, and " + answer["result"]["value"].toString()));
}

void Browser::goBlank()
{
    call(u"Page.navigate"_s, {{"url", "about:blank"}});
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    constexpr int patience = 120'000;
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_tab.isEmpty())
        request["sessionId"] = m_tab;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject reply;
    while (reply.value("id") != m_calls) {
        for (; !m_unread.contains('\0'); m_unread += m_process.readAll()) {
            if (!m_process.waitForReadyRead(patience))
                must<void>(fail("Chromium did not answer " + method));
        }
        const qsizetype end = m_unread.indexOf('\0');
        reply = QJsonDocument::fromJson(m_unread.left(end)).object();
        m_unread.remove(0, end + 1);
    }
    if (reply.contains("error"))
        must<void>(fail(method + " failed: " + reply.value("error")["message"].toString()));
    return reply.value("result").toObject();
}

} // namespace cadre::bench

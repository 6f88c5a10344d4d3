#include "orchestrator/triggers/webhook_request.h"
#include "support/testing.h"

#include <QRandomGenerator>

namespace cadre::testing {

class WebhookRequestTest : public QObject
{
    Q_OBJECT

    const QByteArray m_head = "POST /hooks/a?x=1 HTTP/1.1\r\nHost: here\r\nX-Empty:\r\nX-Event:  push \r\n";
    const QByteArrayList m_requests{
        m_head + "Content-Length: 5\r\n\r\nhello",
        m_head + "Transfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\nX-Event: late\r\n\r\n"};

private Q_SLOTS:
    void aRequestIsReadOnceItIsWhole()
    {
        for (const QByteArray &bytes : m_requests) {
            for (qsizetype size = 0; size < bytes.size(); ++size) {
                const ParsedRequest part = parseWebhookRequest(bytes.left(size));
                QVERIFY2(!part.request && part.refusal == 0, bytes.left(size).constData());
            }
            const WebhookRequest request =
                parseWebhookRequest(QByteArray(bytes + bytes)).request.value_or(WebhookRequest());
            QCOMPARE(request.method, "POST");
            QCOMPARE(request.path, "/hooks/a");
            QCOMPARE(request.headers.value("x-event"), "push");
            QCOMPARE(request.body, "hello");
        }
        QVERIFY(parseWebhookRequest(QByteArray(m_head + "Expect: 100-continue\r\nContent-Length: 5\r\n\r\n"))
                    .awaitsContinue);
    }

    void whatIsTooLargeOrAmbiguousIsRefusedEarly()
    {
        const auto refusalOf = [&](const QByteArray &rest) {
            return parseWebhookRequest(QByteArray(m_head + rest)).refusal;
        };
        QCOMPARE(refusalOf("Content-Length: 1048577\r\n\r\n"), 413);
        QCOMPARE(refusalOf("Transfer-Encoding: chunked\r\n\r\n200000\r\n" + QByteArray(maxWebhookBody + 1, 'x')), 413);
        QCOMPARE(refusalOf("X-Long: " + QByteArray(maxWebhookHead, 'x')), 431);
        QCOMPARE(refusalOf("Content-Length: 1\r\nContent-Length: 2\r\n\r\nab"), 400);
        QCOMPARE(refusalOf("Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n"), 400);
        QCOMPARE(refusalOf("Content-Length: -1\r\n\r\n"), 400);
        QCOMPARE(parseWebhookRequest("\x16\x03\x01").refusal, 400);
    }

    void headsAreReadAsTheStandardSays()
    {
        const auto refusalOf = [](const QByteArray &head) {
            return parseWebhookRequest(QByteArray(head + "\r\n")).refusal;
        };
        QCOMPARE(refusalOf("POST / HTTP/1.1\r\n"), 400);
        QCOMPARE(refusalOf("POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n"), 400);
        QCOMPARE(refusalOf(m_head + "Host: there\r\n"), 400);
        QCOMPARE(refusalOf(m_head + "Transfer-Encoding : chunked\r\n"), 400);
        QCOMPARE(refusalOf(m_head + "Transfer-Encoding: gzip, chunked\r\n"), 501);
        QCOMPARE(refusalOf("POST /" + QByteArray(maxWebhookHead, 'x')), 414);
        QCOMPARE(refusalOf(m_head + "Content-Length: 1048576\r\n"), 0);
        QVERIFY(!parseWebhookRequest("POST / HTTP/1.0\r\nExpect: 100-continue\r\nContent-Length: 5\r\n\r\n")
                     .awaitsContinue);
        const WebhookRequest request =
            parseWebhookRequest("POST http://here:81/a?b HTTP/1.0\r\nX: 1\r\n 2\r\nX: 3\r\n\r\n")
                .request.value_or(WebhookRequest());
        QCOMPARE(request.path, "/a");
        QCOMPARE(request.headers.value("x"), "1 2, 3");
    }

    void damageNeverYieldsMoreThanWasSent()
    {
        QRandomGenerator random(10);
        int refused = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            QByteArray bytes = m_requests[trial % 2];
            for (int edit = random.bounded(1, 4); edit > 0; --edit)
                bytes.replace(random.bounded(bytes.size()), random.bounded(3),
                              QByteArray(random.bounded(3), static_cast<char>(random.bounded(256))));
            const ParsedRequest parsed = parseWebhookRequest(bytes);
            QVERIFY(!parsed.request || (parsed.refusal == 0 && parsed.request->body.size() < bytes.size()));
            refused += int(parsed.refusal != 0);
        }
        QVERIFY(refused > 1000);
    }
};

} // namespace cadre::testing

QTEST_GUILESS_MAIN(cadre::testing::WebhookRequestTest)
#include "webhook_request_test.moc"

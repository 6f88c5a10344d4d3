#include "orchestrator/triggers/webhook_door.h"

#include "company/secret_store.h"
#include "domain/lookup.h"
#include "domain/trigger_calls.h"
#include "orchestrator/orchestrator.h"
#include "orchestrator/triggers/triggers.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QTcpServer>

#include <http_parser.h>
#include <thread>

namespace cadre {

using namespace std::chrono_literals;

Result<> WebhookDoor::follow(const TriggerSet &set)
{
    const std::scoped_lock lock(m_mutex);
    m_set = set;
    const auto wanted = set.hasOn(TriggerKind::Webhook) ? std::optional(set.place) : std::nullopt;
    if (wanted == m_listening)
        return {};
    if (!m_server) {
        m_server.emplace([this](const WebhookRequest &request, const WebhookServer::Respond &respond) {
            m_orchestrator.spawn([this, request, respond] { respond(receive(request)); });
        });
    }
    m_listening.reset();
    m_server->close();
    if (wanted)
        TRY(m_server->listen(wanted->address, wanted->port));
    m_listening = wanted;
    return {};
}

// Below the ports that the kernel hands out by itself.
Result<int> WebhookDoor::freePort(const QString &root, const QString &address)
{
    constexpr int first = 20'000;
    constexpr int range = 10'000;
    const int start = first + (digestOf(root).left(6).toInt(nullptr, 16) % range);
    QTcpServer trial;
    trial.setProxy(QNetworkProxy::NoProxy);
    for (int port = start; port < start + 100; ++port) {
        if (trial.listen(QHostAddress(address), static_cast<quint16>(port)))
            return port;
    }
    return fail(Tr::tr("Cannot receive webhooks on %1: %2.").arg(address, trial.errorString()));
}

WebhookReply WebhookDoor::receive(const WebhookRequest &request)
{
    std::unique_lock lock(m_mutex);
    const TriggerSet set = m_set;
    lock.unlock();
    const Trigger *webhook = lastWhere(set.all, [&](const Trigger &trigger) {
        return trigger.kind == TriggerKind::Webhook && trigger.isOn() && trigger.path == request.path;
    });
    if (!webhook)
        return {HTTP_STATUS_NOT_FOUND};
    if (request.method != "POST")
        return {HTTP_STATUS_METHOD_NOT_ALLOWED};
    if (webhook->auth == WebhookAuth::None && !QHostAddress(set.place.address).isLoopback())
        return refuse(*webhook, HTTP_STATUS_FORBIDDEN,
                      Tr::tr("A webhook with `auth: none` is received on loopback alone."), true);
    const Result<QByteArray> secret = secretOf(*webhook);
    if (!secret)
        return refuse(*webhook, HTTP_STATUS_SERVICE_UNAVAILABLE, secret.error().text(), true);
    if (!isAuthentic(*webhook, request, *secret))
        return refuse(*webhook, HTTP_STATUS_UNAUTHORIZED, Tr::tr("A request did not prove who sent it."));
    if (request.headers.value("x-github-event") == "ping") // GitHub tries a new webhook out
        return {HTTP_STATUS_OK, u"Pong"_s};
    if (!passesFilter(*webhook, request))
        return {HTTP_STATUS_OK, u"Left out by the filter"_s};
    if (isPartOfFlood(*webhook)) {
        return refuse(*webhook, HTTP_STATUS_TOO_MANY_REQUESTS,
                      Tr::tr("Deliveries were refused, since more than %1 came in a minute.").arg(webhook->perMinute),
                      true);
    }
    return deliver(*webhook, request);
}

// Kept for a moment: a flood then costs the keyring little, and a secret that was replaced soon stops working.
Result<QByteArray> WebhookDoor::secretOf(const Trigger &webhook)
{
    if (webhook.auth == WebhookAuth::None)
        return QByteArray();
    const std::scoped_lock lock(m_secretMutex);
    auto &[value, kept] = m_secrets[webhook.secret];
    if (kept.hasExpired()) {
        const QString root = m_orchestrator.paths.root();
        value = secretNamed(root, webhook.secret).and_then([&](const Secret &secret) {
            return secretValue(root, secret, m_orchestrator.triggers->host());
        });
        kept.setRemainingTime(3s);
    }
    return TRY(Result<QString>(value)).toUtf8();
}

// Only authentic deliveries count, so that a stranger cannot lock the sender out. Each waits to see what follows it, so
// that not even the first of a flood starts work.
bool WebhookDoor::isPartOfFlood(const Trigger &webhook)
{
    std::unique_lock lock(m_mutex);
    Traffic &traffic = m_traffic[webhook.id];
    traffic.lastMinute.removeIf([](const QDeadlineTimer &timer) { return timer.hasExpired(); });
    if (traffic.lastMinute.size() >= webhook.perMinute) {
        ++traffic.floods;
        return true;
    }
    traffic.lastMinute.emplace_back(60s);
    const qint64 floods = traffic.floods;
    lock.unlock();
    std::this_thread::sleep_for(1s);
    lock.lock();
    return m_traffic[webhook.id].floods != floods;
}

WebhookReply WebhookDoor::deliver(const Trigger &webhook, const WebhookRequest &request)
{
    Triggers &triggers = *m_orchestrator.triggers;
    const std::scoped_lock lock(m_deliveryMutex);
    const Result<TriggerSet> set = triggers.refresh();
    if (!set)
        return {HTTP_STATUS_SERVICE_UNAVAILABLE};
    if (const Result<Trigger> now = set->named(webhook.id); !now || !now->isOn() || now->digest != webhook.digest)
        return {HTTP_STATUS_NOT_FOUND};

    // Whoever has seen a signed request could send it again.
    constexpr qint64 remembered = 3'600'000;
    const QString delivery =
        QString::fromLatin1(QCryptographicHash::hash(request.body, QCryptographicHash::Sha256).toHex());
    const auto isSame = [&](const Firing &firing) {
        return firing.trigger == webhook.id && firing.delivery == delivery && firing.state != FiringState::Skipped
               && firing.at > QDateTime::currentMSecsSinceEpoch() - remembered;
    };
    if (webhook.auth == WebhookAuth::Hmac && std::ranges::any_of(triggers.log.history().firings, isSame))
        return {HTTP_STATUS_OK, u"Received already"_s};

    Firing firing = firingOf(webhook, request.body);
    firing.delivery = delivery;
    const Result<Firing> fired = triggers.fire(firing);
    if (!fired)
        return {HTTP_STATUS_SERVICE_UNAVAILABLE};
    return fired->state == FiringState::Skipped ? WebhookReply{HTTP_STATUS_TOO_MANY_REQUESTS}
                                                : WebhookReply{HTTP_STATUS_ACCEPTED, fired->id};
}

WebhookReply WebhookDoor::refuse(const Trigger &webhook, int status, const QString &note, bool alerts)
{
    std::unique_lock lock(m_mutex);
    QDeadlineTimer &quiet = m_traffic[webhook.id].quiet[status];
    if (quiet.hasExpired()) {
        quiet.setRemainingTime(10min);
        lock.unlock();
        (void)m_orchestrator.triggers->log.open({.trigger = webhook.id,
                                                 .kind = webhook.kind,
                                                 .agent = webhook.agents.value(0),
                                                 .about = titleOf(webhook),
                                                 .state = FiringState::Refused,
                                                 .note = note,
                                                 .alerts = alerts});
        m_orchestrator.triggers->nudge();
    }
    return {status};
}

} // namespace cadre

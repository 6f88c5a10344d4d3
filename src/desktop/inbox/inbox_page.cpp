#include "desktop/inbox/inbox_page.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/inbox/ask_box.h"
#include "desktop/inbox/inbox_feed.h"
#include "desktop/inbox/matter_card.h"
#include "desktop/inbox/wait_list.h"

#include <QBoxLayout>

namespace cadre {

InboxPage::InboxPage(CompanySession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_pause(actionButton({}, "pauseAll", this, [this] { togglePause(); })),
      m_state(new Banner), m_problem(new Banner), m_waits(new WaitList(session, true)), m_matters(new QVBoxLayout),
      m_more(new PlainLabel({}, theme::Tone::Muted)),
      m_empty(new EmptyState(u"inbox"_s, tr("Nothing waits for you"),
                             tr("Plans, questions, gates and results arrive here. To start something, ask the CEO, "
                                "choose a project, or drop a folder on the window.")))
{
    auto *ask = new AskBox(session);
    auto *header = new QHBoxLayout;
    header->addWidget(titleLabel(tr("Inbox")), 1);
    header->addWidget(m_pause);
    m_matters->setSpacing(theme::gap);
    QBoxLayout *column = readingColumn(this);
    column->addLayout(header);
    for (QWidget *widget : QList<QWidget *>{m_state, m_problem, ask, m_waits})
        column->addWidget(widget);
    column->addLayout(m_matters);
    column->addWidget(m_more);
    column->addWidget(m_empty, 4);
    column->addStretch(1);

    refresh();
    connect(&InboxFeed::of(session), &InboxFeed::changed, this, &InboxPage::refresh);
    connect(ask, &AskBox::navigate, this, &InboxPage::navigate);
    connect(m_waits, &WaitList::enginesWanted, this, [this] { Q_EMIT navigate({Destination::Page::Engines}); });
    connect(m_waits, &WaitList::runWanted, this,
            [this](const QString &id) { Q_EMIT navigate({Destination::Page::Run, id}); });
    connect(m_waits, &WaitList::failedAfterwards, m_problem, &Banner::showError);
    m_problem->setClosable(true);
}

void InboxPage::refresh()
{
    const InboxFeed &feed = InboxFeed::of(m_session);
    m_pause->setText(feed.isPaused() ? tr("Resume everything") : tr("Pause everything"));
    m_pause->setIcon(theme::icon(feed.isPaused() ? u"play"_s : u"pause"_s));
    if (feed.error())
        m_state->showError(*feed.error());
    else if (feed.isPaused())
        m_state->showMessage(theme::Tone::Attention, tr("Everything is paused."),
                             tr("Sessions that are at work end their turn. No other starts, and no trigger goes off."));
    else
        m_state->clear();
    m_waits->setItems(feed.waits());
    m_waits->setVisible(!feed.waits().isEmpty());
    showMatters();
    m_empty->setVisible(feed.isLoaded() && feed.count() == 0);
}

// A card stays while its matter does, so a half-typed answer outlasts any update.
void InboxPage::showMatters()
{
    constexpr qsizetype mostCards = 40;
    const QList<Matter> &matters = InboxFeed::of(m_session).matters();
    QHash<QString, MatterCard *> gone = std::exchange(m_cards, {});
    for (const Matter &matter : matters.mid(0, mostCards)) {
        const QString key = matter.id + nameOf(matter.kind) + QString::number(matter.since)
                            + (matter.refused ? matter.text : QString());
        MatterCard *card = gone.take(key);
        if (!card) {
            card = new MatterCard(m_session, matter);
            connect(card, &MatterCard::navigate, this, &InboxPage::navigate);
            m_matters->insertWidget(static_cast<int>(m_cards.size()), card);
        }
        m_cards.insert(key, card);
    }
    for (MatterCard *card : std::as_const(gone)) {
        m_matters->removeWidget(card);
        card->hide();
        card->deleteLater();
    }
    m_more->setText(tr("%1 more will appear as you settle these.").arg(matters.size() - mostCards));
    m_more->setVisible(matters.size() > mostCards);
}

void InboxPage::togglePause()
{
    m_session.connection().call(InboxFeed::of(m_session).isPaused() ? u"resume"_s : u"pause"_s, {{"all", true}}, this,
                                [this](const Result<QJsonValue> &reply) { m_problem->report(reply); });
}

} // namespace cadre

#include "desktop/run/run_header.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/format.h"
#include "desktop/run/captions.h"
#include "desktop/run/land_dialog.h"
#include "desktop/run/next_step.h"
#include "desktop/run/run_feed.h"
#include "desktop/run/stages.h"
#include "domain/catch_up.h"
#include "domain/modes.h"
#include "domain/step_names.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QMenu>
#include <QToolButton>

namespace cadre {

RunHeader::RunHeader(RunFeed &feed, QWidget *parent)
    : QWidget(parent), m_feed(feed), m_title(titleLabel({})), m_stateIcon(new IconLabel), m_state(headingLabel({})),
      m_figures(new PlainLabel({}, theme::Tone::Muted)),
      m_pause(actionButton(tr("Pause"), "pauseRun", this, [this] { m_feed.send(u"pause"_s); })),
      m_cancel(actionButton(tr("Cancel"), "cancelRun", this, [this] { askToCancel(); })),
      m_discard(actionButton(tr("Discard"), "discardRun", this, [this] { askToDiscard(); })), m_next(new PrimaryButton),
      m_tools(new QHBoxLayout)
{
    m_title->setElided();
    m_state->setWordWrap(false);
    m_figures->setElided();
    m_pause->setToolTip(tr("Agents at work finish their turn, and no others start"));
    m_next->setObjectName("nextStep");

    auto *state = new QHBoxLayout;
    state->setSpacing(6);
    state->addWidget(m_stateIcon);
    state->addWidget(m_state);
    state->addSpacing(theme::tight);
    state->addWidget(m_figures, 1);
    auto *texts = new QVBoxLayout;
    texts->setSpacing(theme::tight);
    texts->addWidget(m_title);
    texts->addLayout(state);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addLayout(texts, 1);
    m_tools->setSpacing(theme::tight);
    layout->addLayout(m_tools);
    layout->addWidget(makeExportButton());
    for (QPushButton *button : std::initializer_list<QPushButton *>{m_pause, m_cancel, m_discard, m_next}) {
        button->setMinimumHeight(m_next->sizeHint().height());
        layout->addWidget(button);
    }

    connect(m_next, &QPushButton::clicked, this, &RunHeader::takeNextStep);
    connect(&feed, &RunFeed::changed, this, &RunHeader::refresh);
}

QWidget *RunHeader::makeExportButton()
{
    auto *menu = new QMenu(this);
    const auto offer = [&](const QString &label, ExportFormat format) {
        menu->addAction(label, this, [this, format] { Q_EMIT exportWanted(format); });
    };
    offer(tr("Export as a web page…"), ExportFormat::Html);
    offer(tr("Export as Markdown…"), ExportFormat::Markdown);
    QAction *land = menu->addAction(tr("Land another way…"), this, &RunHeader::askHowToLand);
    connect(menu, &QMenu::aboutToShow, this, [this, land] {
        land->setVisible(nextStep().action == NextStep::Action::LandAtOnce && m_feed.run().spec.project != noProject);
    });
    QToolButton *button = iconButton(u"more"_s, tr("Export, and more"), "exportRun");
    connect(button, &QToolButton::clicked, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void RunHeader::addTool(QWidget *tool)
{
    m_tools->addWidget(tool);
}

void RunHeader::setPlanUnsaved(bool unsaved)
{
    m_planUnsaved = unsaved;
    refresh();
}

void RunHeader::refresh()
{
    const RunState &run = m_feed.run();
    const bool goesOn = !isFinal(run.status);
    theme::Look look = theme::lookOf(run.status, run.landed);
    if (run.paused && run.status != RunStatus::Interrupted)
        look = {tr("Paused"), u"pause"_s, theme::Tone::Attention};
    else if (run.stopReason == nothingToChange && !run.landed && !run.canLand())
        look = {tr("Nothing to change"), u"unchanged"_s, theme::Tone::Muted};
    else if (run.spec.workflow.name == askMode && run.status == RunStatus::Succeeded)
        look.label = tr("Answered");
    m_title->setText(firstLine(run.spec.prompt));
    m_title->setToolTip(plainToolTip(run.spec.prompt));
    m_stateIcon->setIcon(look.icon());
    m_state->setText(look.label);
    m_state->setTone(look.tone);
    m_figures->setText(figures());

    const bool acts = !m_feed.isRewound() && !run.spec.base.isNull();
    m_pause->setVisible(acts && run.status == RunStatus::Running && !run.paused && !run.cancelling);
    m_cancel->setVisible(acts && goesOn && !run.cancelling);
    m_discard->setVisible(acts && !goesOn && run.status != RunStatus::Discarded && !run.landed && !run.landingNow
                          && run.spec.workflow.name != askMode);
    const NextStep next = nextStep();
    const bool blocked = m_planUnsaved && m_feed.planWait();
    m_next->setText(next.label);
    m_next->setEnabled(next.action != NextStep::Action::Wait && !blocked && !m_feed.awaitsAnswer());
    m_next->setToolTip(blocked ? tr("Your edits to the plan are not saved yet. Put right what the graph points out.")
                               : QString());
}

NextStep RunHeader::nextStep() const
{
    if (!m_feed.isRewound())
        return nextStepOf(m_feed.run());
    return {NextStep::Action::GoLive, isFinal(m_feed.live().status) ? tr("Back to the end") : tr("Back to live")};
}

QString RunHeader::figures() const
{
    const RunState &run = m_feed.run();
    QStringList parts{run.spec.base.isNull() ? tr("Imported") : tr("%1 on %2").arg(run.spec.project, run.spec.branch)};
    if (run.spec.project == noProject)
        parts = {projectTitle(noProject)};
    if (run.spec.workflow.isFromFile())
        parts << tr("%1 workflow").arg(run.spec.workflow.title);
    if (m_feed.isRewound())
        parts.prepend(tr("Rewound"));
    if (!run.spec.uncommitted.isEmpty())
        parts << tr("with your uncommitted changes");
    if (run.spec.origin)
        parts << (catchesUp(run.spec) ? tr("catching up") : tr("a branch"));
    if (!run.spec.engine.isEmpty())
        parts << tr("%1 engine").arg(run.spec.engine);
    if (const auto round = run.rounds.size();
        round > 0 && hasCheckStep(run) && run.lastRound > 1 && !run.rounds.last().followUp)
        parts << (hasPhase(run, Phase::Plan) ? tr("round %1 of %2") : tr("try %1 of %2")).arg(round).arg(run.lastRound);
    if (const QString cost = runCostText(run); !cost.isEmpty())
        parts << (cost.front().isLetter() ? tr("cost: %1").arg(cost) : cost);
    const qint64 now = m_feed.isRewound() ? m_feed.now() : QDateTime::currentMSecsSinceEpoch();
    if (run.endedAt || run.status == RunStatus::Running || m_feed.isRewound())
        parts << formatDuration(run.durationUntil(now));
    return parts.join(u"  ·  ");
}

void RunHeader::takeNextStep()
{
    switch (const NextStep next = nextStep(); next.action) {
    case NextStep::Action::Wait:
        break;
    case NextStep::Action::GoLive:
        m_feed.player().goLive();
        break;
    case NextStep::Action::Approve:
        m_feed.send(u"approve"_s, {{"id", next.wait}});
        break;
    case NextStep::Action::Answer:
        Q_EMIT answerWanted();
        break;
    case NextStep::Action::Resume:
        m_feed.send(u"resume"_s);
        break;
    case NextStep::Action::Land:
        askHowToLand();
        break;
    case NextStep::Action::LandAtOnce:
        m_feed.send(u"land"_s);
        break;
    case NextStep::Action::NewRequest:
        Q_EMIT navigate(m_feed.session().company().project(m_feed.run().spec.project)
                            ? Destination{Destination::Page::Project, m_feed.run().spec.project}
                            : Destination{m_feed.run().spec.project == noProject ? Destination::Page::CompanyFiles
                                                                                 : Destination::Page::Home});
        break;
    }
    refresh(); // so that a double click is one step
}

void RunHeader::askHowToLand()
{
    auto *dialog = new LandDialog(m_feed.session(), m_feed.run(), this);
    connect(dialog, &LandDialog::branchIsInTheWay, dialog, &QDialog::reject);
    dialog->open();
}

void RunHeader::askToCancel()
{
    confirmAction(this, tr("Cancel this run?"),
                  tr("Its agents stop now. Their work is kept, and your repository is not touched."),
                  tr("Cancel the run"), [this] { m_feed.send(u"cancel"_s); });
}

void RunHeader::askToDiscard()
{
    confirmAction(this, tr("Discard this run's result?"), tr("It can then no longer land. Its transcripts stay."),
                  tr("Discard"), [this] { m_feed.send(u"discard"_s); });
}

} // namespace cadre

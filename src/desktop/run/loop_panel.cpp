#include "desktop/run/loop_panel.h"

#include "desktop/common/format.h"
#include "desktop/run/loop_diagram.h"
#include "desktop/run/score_bars.h"
#include "domain/modes.h"

#include <QGridLayout>
#include <QTabBar>

namespace cadre {

LoopPanel::LoopPanel(QWidget *parent)
    : Card(parent), m_rounds(new QTabBar), m_goal(new PlainLabel({}, theme::Tone::Muted)), m_diagram(new LoopDiagram),
      m_scores(new ScoreBars)
{
    m_rounds->setObjectName("roundChooser");
    m_rounds->setDrawBase(false);
    m_rounds->setExpanding(false);
    m_goal->setWordWrap(false);
    m_goal->setFont(theme::captionFont());
    auto *right = new QVBoxLayout;
    right->setSpacing(2);
    right->addSpacing(theme::tight);
    right->addWidget(m_goal);
    right->addWidget(m_scores);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, theme::tight, 12, theme::tight);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(theme::gap);
    layout->addWidget(m_rounds, 0, 0);
    layout->addWidget(m_diagram, 1, 0);
    layout->addLayout(right, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_rounds, &QTabBar::currentChanged, this, [this](int index) { Q_EMIT roundChosen(index + 1); });
    connect(m_diagram, &LoopDiagram::stageClicked, this, &LoopPanel::stageClicked);
}

void LoopPanel::setRun(const RunState &run, const Round &shown)
{
    const QString threshold = formatScore(run.spec.rules.threshold);
    listRounds(run, shown.number);
    const Round *next = run.round(shown.number + 1);
    m_diagram->setStages(loopStages(run, shown), next && !next->followUp);
    m_scores->setScores(shown.review ? std::optional(shown.review->scores) : std::nullopt, run.spec.rules.threshold);
    m_goal->setText(shown.verdict && shown.review
                        ? tr("Score %1, needs %2").arg(formatScore(shown.verdict->score), threshold)
                        : tr("Needs a score of %1").arg(threshold));
    m_goal->setTone(shown.verdict ? theme::Tone::Text : theme::Tone::Muted);
    m_scores->setVisible(hasPhase(run, Phase::Review));
    // Where an improve run has a check, that alone decides.
    if (!hasPhase(run, Phase::Plan) && !run.checkCommand.isEmpty())
        m_goal->setText(tr("The check decides"));
    m_goal->setVisible(hasPhase(run, Phase::Review));
}

void LoopPanel::listRounds(const RunState &run, int shown)
{
    const QSignalBlocker quiet(m_rounds);
    while (m_rounds->count() > run.rounds.size())
        m_rounds->removeTab(m_rounds->count() - 1);
    for (const Round &round : run.rounds) {
        const int index = round.number - 1;
        if (index == m_rounds->count())
            m_rounds->addTab({});
        const auto &verdict = round.verdict;
        theme::Look look = theme::lookOf(run.status);
        if (verdict)
            look = theme::lookOf(verdict->passed ? WorkState::Done : WorkState::Failed);
        else if (round.number < run.rounds.size())
            look = theme::lookOf(round.head.sameFiles(round.from) ? WorkState::Unchanged : WorkState::Cancelled);
        m_rounds->setTabIcon(index, look.icon());
        QString name = (hasPhase(run, Phase::Plan) ? tr("Round %1") : tr("Try %1")).arg(round.number);
        if (round.followUp)
            name = round.followUp->text.isEmpty() ? tr("Your edits") : tr("Round %1: reply").arg(round.number);
        else if (run.spec.workflow.name == quickMode && round.number == 1)
            name = tr("Request");
        m_rounds->setTabText(index,
                             verdict && round.review ? tr("%1 · %2").arg(name, formatScore(verdict->score)) : name);
        m_rounds->setTabToolTip(index, verdict ? plainToolTip(verdict->reasons.join(u'\n')) : QString());
    }
    m_rounds->setCurrentIndex(shown - 1);
    m_rounds->updateGeometry(); // which a tab bar leaves out while it is hidden
}

} // namespace cadre

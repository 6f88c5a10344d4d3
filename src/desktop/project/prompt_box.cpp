#include "desktop/project/prompt_box.h"

#include "desktop/common/controls.h"
#include "desktop/project/attachment_bar.h"
#include "desktop/project/run_options.h"
#include "desktop/project/uncommitted_choice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSpinBox>
#include <QToolButton>

namespace cadre {

namespace {

QWidget *rowOfControls(const QList<QWidget *> &controls)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget *control : controls)
        layout->addWidget(control);
    return row;
}

} // namespace

PromptBox::PromptBox(QWidget *parent)
    : Card(parent), m_text(new QPlainTextEdit), m_worker(new QComboBox), m_way(new QComboBox), m_rounds(new QSpinBox),
      m_threshold(new QDoubleSpinBox), m_askFirst(new QCheckBox(tr("Show me the plan"))), m_tries(new QSpinBox),
      m_critic(new QCheckBox(tr("Critic"))), m_loopOptions(makeLoopOptions()), m_improveOptions(makeImproveOptions()),
      m_more(iconButton(u"settings"_s, tr("Engine, model, effort, allow, profile and check"), "runOptions")),
      m_options(new RunOptions), m_start(new PrimaryButton(tr("Start")))
{
    m_text->setObjectName("prompt");
    m_text->setAccessibleName(tr("Request"));
    m_text->setPlaceholderText(
        tr("What do you want done? Say what the result should do, and what must stay as it is."));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false); // the window tells a file to attach from a folder to add
    m_text->setFixedHeight(8 * fontMetrics().lineSpacing());
    setFocusProxy(m_text);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PromptBox::textChanged);
    m_attachments = new AttachmentBar(m_text);
    setUpWorkers();
    m_more->setCheckable(true);
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_start->setObjectName("start");

    auto *row = new QHBoxLayout;
    for (QWidget *control : QList<QWidget *>{m_worker, m_way, m_loopOptions, m_improveOptions})
        row->addWidget(control);
    row->addStretch();
    row->addWidget(m_attachments->button());
    row->addWidget(m_more);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, theme::gap, 12, 12);
    layout->addWidget(m_text);
    layout->addWidget(m_attachments);
    layout->addLayout(row);
    layout->addWidget(m_options);
    layout->addLayout(makeStartRow());
    for (QWidget *later : QList<QWidget *>{m_way, m_improveOptions, m_options})
        later->hide();

    connect(m_start, &QPushButton::clicked, this, [this] { submit({}); });
    connect(m_more, &QToolButton::toggled, m_options, &QWidget::setVisible);
    connect(m_options, &RunOptions::profileChanged, this, &PromptBox::loadDefaults);
    connect(m_options, &RunOptions::changed, this, [this] { // they also count while they are out of sight
        const qsizetype chosen = m_options->arguments().size();
        m_more->setText(chosen > 0 ? tr("Options (%1)").arg(chosen) : tr("Options"));
    });
    auto *shortcut = new QShortcut(this);
    shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    connect(shortcut, &QShortcut::activated, m_start, &QPushButton::click);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
}

void PromptBox::setUpWorkers()
{
    m_worker->setObjectName("worker");
    m_worker->setAccessibleName(tr("Who works on it"));
    m_worker->setToolTip(tr("The team plans, works and reviews. One agent works alone. A guest has no role."));
    m_worker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_worker->setMinimumContentsLength(std::max(9, int(tr("The team").size())));
    m_worker->setMinimumWidth(100);
    m_way->setObjectName("way");
    m_way->setToolTip(tr("One session with no check, or as many as it takes to pass the check"));
    m_way->addItem(tr("Dispatch once"), u"dispatch"_s);
    m_way->addItem(tr("Improve until it passes"), u"improve"_s);
    for (QComboBox *box : {m_worker, m_way})
        connect(box, &QComboBox::activated, this, &PromptBox::followWorker);
}

QWidget *PromptBox::makeLoopOptions()
{
    m_rounds->setObjectName("rounds");
    m_rounds->setRange(1, 100);
    m_rounds->setValue(LoopRules().maxRounds);
    m_rounds->setPrefix(tr("Rounds: "));
    m_rounds->setToolTip(tr("The most rounds to try"));
    m_threshold->setRange(0, 100);
    m_threshold->setDecimals(1);
    m_threshold->setValue(LoopRules().threshold);
    m_threshold->setPrefix(tr("Pass at: "));
    m_threshold->setToolTip(tr("The reviewer's score that passes"));
    m_askFirst->setObjectName("askFirst");
    m_askFirst->setChecked(true);
    m_askFirst->setToolTip(tr("No work starts until you approve the plan"));
    return rowOfControls({m_rounds, m_threshold, m_askFirst});
}

QWidget *PromptBox::makeImproveOptions()
{
    m_tries->setObjectName("tries");
    m_tries->setAccessibleName(tr("The most tries"));
    m_tries->setRange(1, 100);
    m_tries->setPrefix(tr("Tries: "));
    m_critic->setObjectName("critic");
    m_critic->setToolTip(tr("The reviewer advises on a failure, or decides where there is no check"));
    return rowOfControls({m_tries, m_critic});
}

// Each button starts the run, so a small request takes one click.
QLayout *PromptBox::makeStartRow()
{
    m_uncommitted = new UncommittedChoice;
    m_ask = actionButton(tr("Ask"), "ask", this, [this] { submit(u"ask"_s); });
    m_ask->setShortcut(Qt::ALT | Qt::Key_A);
    m_ask->setToolTip(tr("One session reads the project and answers. Nothing changes. Alt+A"));
    m_quick = actionButton(tr("Quick"), "quick", this, [this] { submit(u"quick"_s); });
    m_quick->setShortcut(Qt::ALT | Qt::Key_Q);
    m_quick->setToolTip(tr("One developer session and the check, with no plan or review. Alt+Q"));
    auto *row = new QHBoxLayout;
    row->addWidget(m_uncommitted, 1);
    for (QPushButton *button : std::initializer_list<QPushButton *>{m_ask, m_quick, m_start}) {
        button->setMinimumHeight(m_start->sizeHint().height());
        row->addWidget(button);
    }
    return row;
}

void PromptBox::submit(const QString &mode)
{
    m_mode = mode;
    Q_EMIT submitted();
}

void PromptBox::setCompany(const Company &company, const QString &project)
{
    m_company = company;
    m_attachments->setProject(project);
    m_project = company.project(project).value_or(Project());
    m_uncommitted->setProject(company.root, m_project);
    const QVariant chosen = m_worker->currentData();
    m_worker->clear();
    m_worker->addItem(theme::icon(u"team"_s), tr("The team"));
    for (const Agent &agent : company.agents)
        m_worker->addItem(theme::icon(u"agent"_s, theme::agentColor(agent.id)), tr("Only %1").arg(agent.name),
                          agent.id);
    m_worker->addItem(theme::icon(u"agent"_s, theme::Tone::Muted), tr("A guest"), u""_s);
    m_worker->setCurrentIndex(chosen.isValid() ? std::max(0, m_worker->findData(chosen)) : 0);
    followWorker();
}

void PromptBox::followWorker()
{
    const bool team = command() == u"run";
    m_ask->setVisible(team);
    m_quick->setVisible(team);
    m_start->setToolTip(team ? tr("The team plans, works and reviews. Ctrl+Enter") : tr("Ctrl+Enter"));
    setBusy(!m_start->isEnabled());
    m_way->setVisible(command() != u"run");
    m_loopOptions->setVisible(command() == u"run");
    m_improveOptions->setVisible(command() == u"improve");
    m_options->offerCheck(command() != u"dispatch");
    loadDefaults();
}

void PromptBox::loadDefaults()
{
    const bool onlyReads = command() == u"dispatch" && m_worker->currentData().toString().isEmpty();
    m_loader.run(std::bind_front(loadSettingsView, m_company, m_project.folder, m_options->profile(),
                                 currentEnvironment(), onlyReads ? Allow::ReadOnly : Allow::Yolo),
                 [this](const Result<SettingsView> &view) {
                     // Start says what is wrong with the files. This also lets go of a profile that is no more.
                     showDefaults(view.value_or(SettingsView()));
                 });
}

void PromptBox::showDefaults(const SettingsView &view)
{
    m_options->showDefaults(view, m_project);
    // What the user has set stays, until the configured value changes.
    const auto follow = [&](QAbstractSpinBox *box, const QString &flag) {
        const QJsonValue configured = view.config.values.value("defaults." + flag).value;
        if (configured.isDouble() && m_defaults.value(flag) != configured) {
            box->setProperty("value", configured.toDouble());
            m_defaults.insert(flag, box->property("value").toDouble());
        }
    };
    follow(m_rounds, u"rounds"_s);
    follow(m_threshold, u"threshold"_s);
    follow(m_tries, u"max_iterations"_s);
}

QString PromptBox::text() const
{
    return m_text->toPlainText();
}

void PromptBox::setText(const QString &text)
{
    m_text->setPlainText(text);
    m_text->moveCursor(QTextCursor::End);
}

void PromptBox::setBusy(bool busy)
{
    for (QPushButton *button : std::initializer_list<QPushButton *>{m_ask, m_quick, m_start})
        button->setEnabled(!busy);
    const QString usual = command() == u"run" ? tr("Team") : tr("Start");
    m_start->setText(busy ? tr("Starting…") : usual);
}

QString PromptBox::command() const
{
    return m_worker->currentIndex() > 0 ? m_way->currentData().toString() : u"run"_s;
}

QJsonObject PromptBox::arguments() const
{
    QJsonObject arguments = m_options->arguments();
    arguments.insert("prompt", text());
    if (const QStringList files = m_attachments->files(); !files.isEmpty())
        arguments.insert("attach", toJson(files));
    const auto addIfChanged = [&](const QString &flag, double value) {
        if (value != m_defaults.value(flag).toDouble(value))
            arguments.insert(flag, value);
    };
    if (const QString agent = m_worker->currentData().toString(); !agent.isEmpty())
        arguments.insert("agent", agent);
    if (m_uncommitted->includes())
        arguments.insert("include_changes", true);
    if (!m_mode.isEmpty()) {
        arguments.insert(m_mode, true);
    } else if (command() == u"run") {
        addIfChanged(u"rounds"_s, m_rounds->value());
        addIfChanged(u"threshold"_s, m_threshold->value());
        arguments.insert("yes", !m_askFirst->isChecked());
    } else if (command() == u"improve") {
        addIfChanged(u"max_iterations"_s, m_tries->value());
        arguments.insert("critic", m_critic->isChecked());
    }
    return arguments;
}

} // namespace cadre

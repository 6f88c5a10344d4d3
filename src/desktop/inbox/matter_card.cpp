#include "desktop/inbox/matter_card.h"

#include "desktop/common/company_session.h"
#include "desktop/common/controls.h"
#include "desktop/common/format.h"
#include "desktop/inbox/run_previews.h"
#include "desktop/run/land_dialog.h"
#include "domain/step_names.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace cadre {

using theme::Tone;

namespace {

// A way that a kind does not offer has no words.
struct MatterLook {
    QString icon;
    Tone tone = Tone::Attention;
    QString approve;
    QString reject;
    QString answerHint;
};

MatterLook lookOfMatter(const Matter &matter)
{
    switch (matter.kind) {
    case MatterKind::Budget:
        return {u"usage"_s,
                Tone::Attention,
                MatterCard::tr("Try again"),
                {},
                MatterCard::tr("A higher limit, with which the run goes on")};
    case MatterKind::Interrupted:
        return {u"interrupted"_s, Tone::Attention, MatterCard::tr("Go on"), MatterCard::tr("Cancel the run")};
    case MatterKind::Held:
        return {u"pause"_s, Tone::Attention, MatterCard::tr("Start it")};
    case MatterKind::Failure:
        return {u"failed"_s, Tone::Bad, MatterCard::tr("Try again")};
    case MatterKind::Notice:
        return {u"warning"_s};
    case MatterKind::Blocker:
        return {u"blocked"_s, Tone::Attention, MatterCard::tr("Unblock"), {}, MatterCard::tr("Unblock it with a note")};
    case MatterKind::Chore:
        return {u"board"_s, Tone::Active, MatterCard::tr("Done"), {}, MatterCard::tr("Mark it done with a note")};
    case MatterKind::Review:
        return {u"board"_s, Tone::Active, MatterCard::tr("Accept"), {}, MatterCard::tr("Send it back, and say why")};
    case MatterKind::Message:
        return {u"comment"_s, Tone::Active, {}, {}, MatterCard::tr("Your answer")};
    case MatterKind::Result:
        return {matter.refused     ? u"warning"_s
                : matter.fellShort ? u"partial"_s
                                   : u"merge"_s,
                matter.refused || matter.fellShort ? Tone::Attention : Tone::Good,
                matter.fellShort ? MatterCard::tr("Land anyway…") : MatterCard::tr("Land…"), MatterCard::tr("Discard"),
                MatterCard::tr("Ask for changes")};
    }
    return {};
}

} // namespace

MatterCard::MatterCard(CompanySession &session, Matter matter, QWidget *parent)
    : Card(parent), m_session(session), m_matter(std::move(matter)), m_problem(new Banner)
{
    constexpr qsizetype longest = 2000;
    const MatterLook look = lookOfMatter(m_matter);
    setObjectName(nameOf(m_matter.kind) + "Matter");
    QToolButton *dismiss =
        iconButton(u"close"_s, tr("Take it out of the inbox, and leave it as it is"), "dismissMatter");
    connect(dismiss, &QToolButton::clicked, this, [this] { settle(u"dismiss"_s); });
    auto *header = new QHBoxLayout;
    header->addWidget(new IconLabel(theme::icon(look.icon, look.tone)));
    header->addWidget(headingLabel(headlineOf(m_matter, session.agentName(m_matter.agent))), 1);
    header->addWidget(dismiss);

    QStringList facts{m_matter.project.isEmpty() ? QString() : projectTitle(m_matter.project), m_matter.title,
                      formatTime(m_matter.since)};
    facts.removeAll(QString());
    auto *about = new PlainLabel(facts.join(u" · "), Tone::Muted);
    about->setElided();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, theme::gap, 12, 12);
    layout->setSpacing(theme::gap);
    layout->addLayout(header);
    layout->addWidget(about);
    if (!m_matter.text.isEmpty())
        layout->addWidget(
            new PlainLabel(m_matter.text.size() > longest ? m_matter.text.left(longest) + u'…' : m_matter.text));
    layout->addWidget(m_problem);
    layout->addLayout(makeButtons());
}

void MatterCard::addAnswer(QBoxLayout *row, const QString &hint)
{
    auto *field = new QLineEdit;
    field->setObjectName("answerMatter");
    field->setPlaceholderText(hint);
    const auto answer = [this, field] {
        field->setFocus();
        if (const QString text = field->text().trimmed(); !text.isEmpty())
            settle(u"answer"_s, text);
    };
    connect(field, &QLineEdit::returnPressed, this, answer);
    row->addWidget(field, 1);
    row->addWidget(actionButton(tr("Send"), "sendMatterAnswer", this, answer));
}

QLayout *MatterCard::makeButtons()
{
    const MatterLook look = lookOfMatter(m_matter);
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    if (!look.answerHint.isEmpty())
        addAnswer(row, look.answerHint);
    if (m_matter.conflicts) {
        row->addWidget(
            actionButton(tr("Catch up"), "catchUp", this, [this] { send(u"catch-up"_s, {{"id", m_matter.run}}); }));
    }
    if (!look.approve.isEmpty())
        row->addWidget(actionButton(look.approve, "approveMatter", this, [this] { approve(); }));
    if (!look.reject.isEmpty())
        row->addWidget(actionButton(look.reject, "rejectMatter", this, [this] { reject(); }));
    if (m_matter.kind == MatterKind::Result) {
        row->addWidget(actionButton(tr("Changes"), "showChanges", this, [this] {
            withRun([this](const RunState &run) { showRunChanges(this, m_session, run); });
        }));
    }
    row->addWidget(makeWayThere());
    if (look.answerHint.isEmpty())
        row->addStretch();
    return row;
}

QPushButton *MatterCard::makeWayThere()
{
    using Page = Destination::Page;
    const auto leading = [this](const QString &label, const Destination &destination) {
        return actionButton(label, "openMatter", this, [this, destination] { Q_EMIT navigate(destination); });
    };
    if (m_matter.kind == MatterKind::Message)
        return leading(tr("Open the channel"), {Page::Board, u'#' + m_matter.title});
    if (m_matter.kind >= MatterKind::Blocker && m_matter.kind <= MatterKind::Review)
        return leading(tr("Open the task"), {Page::Board, m_matter.id});
    return m_matter.run.isEmpty() ? leading(tr("Open Triggers"), {Page::Triggers})
                                  : leading(tr("Open the run"), {Page::Run, m_matter.run});
}

// The dialog belongs to the list, since this card goes as soon as the landing begins.
void MatterCard::approve()
{
    if (m_matter.kind != MatterKind::Result || m_matter.project == noProject) {
        settle(u"approve"_s);
        return;
    }
    withRun([this](const RunState &run) {
        auto *dialog = new LandDialog(m_session, run, parentWidget());
        connect(dialog, &LandDialog::branchIsInTheWay, dialog, &QDialog::reject); // the next card offers the way on
        dialog->open();
    });
}

void MatterCard::reject()
{
    if (m_matter.kind == MatterKind::Result)
        confirmAction(this, tr("Discard this result?"), tr("It will not land. The run stays in History."),
                      tr("Discard"), [this] { settle(u"reject"_s); });
    else
        settle(u"reject"_s);
}

void MatterCard::settle(const QString &command, const QString &text)
{
    QJsonObject arguments{{"id", m_matter.id}};
    if (!text.isEmpty())
        arguments.insert("text"_L1, text);
    send(command, arguments);
}

// On success the card goes when the logs say so.
void MatterCard::send(const QString &command, const QJsonObject &arguments)
{
    setEnabled(false);
    m_session.connection().call(command, arguments, this,
                                [this](const Result<QJsonValue> &reply) { setEnabled(!m_problem->report(reply)); });
}

void MatterCard::withRun(const std::function<void(const RunState &)> &act)
{
    m_loader.run([paths = m_session.paths(), id = m_matter.run] { return currentRun(paths, id); },
                 [this, act](const Result<RunState> &run) {
                     if (m_problem->report(run))
                         act(*run);
                 });
}

} // namespace cadre

#include "desktop/team/subject_view.h"

#include "company/roles.h"
#include "desktop/common/controls.h"
#include "desktop/common/widgets.h"
#include "desktop/common/window_settings.h"
#include "desktop/team/cards.h"
#include "desktop/team/source_view.h"
#include "desktop/team/subject_form.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QToolButton>

namespace cadre {

SubjectView::SubjectView(SubjectKind kind, CompanyEditor &editor, QWidget *parent)
    : LiveView(editor, parent), m_subject{.kind = kind}, m_head(new QHBoxLayout), m_actions(new QHBoxLayout),
      m_badge(new IconLabel({}, 36)), m_title(headingLabel({})), m_subtitle(new PlainLabel({}, theme::Tone::Muted)),
      m_form(new SubjectForm(kind, editor)), m_source(new SourceView(editor)),
      m_showSource(iconButton(u"panel"_s, tr("Show the file beside the form"), "showSource"))
{
    m_title->setObjectName("subjectTitle");
    m_title->setElided();
    m_subtitle->setElided(Qt::ElideMiddle);
    m_subtitle->setFont(theme::captionFont());
    auto *titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    m_head->setSpacing(theme::gap);
    m_head->addWidget(m_badge);
    m_head->addLayout(titles, 1);
    m_head->addLayout(m_actions);
    m_head->addWidget(m_showSource);
    m_showSource->setText(tr("File"));
    m_showSource->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_showSource->setCheckable(true);
    m_showSource->setChecked(true);
    connect(m_showSource, &QToolButton::toggled, m_source, &QWidget::setVisible);
    connect(m_showSource, &QToolButton::clicked, this, [this] { m_sourceWasChosen = true; });

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(theme::gap);
    splitter->addWidget(m_form);
    splitter->addWidget(m_source);
    splitter->setSizes({6400, 3600});
    rememberSplit(splitter, "team_source");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap + theme::tight);
    layout->addLayout(m_head);
    layout->addWidget(splitter, 1);
    connect(m_form, &SubjectForm::subjectRequested, this, &SubjectView::subjectRequested);
}

void SubjectView::showSubject(const QString &id)
{
    m_subject.id = id;
    m_ids.clear();
    m_isNew = true;
    invalidate();
}

void SubjectView::showProblem(const Problem &problem)
{
    m_source->reveal({problem.line, problem.column});
    if (!m_form->focusField(problem.field)) {
        m_sourceWasChosen = true;
        m_showSource->setChecked(true);
        m_source->takeFocus();
    }
}

void SubjectView::focusField(const QString &key)
{
    m_form->focusField(key);
}

void SubjectView::addBackButton(QWidget *button)
{
    m_head->insertWidget(0, button);
}

void SubjectView::setActions(const QList<QAction *> &actions)
{
    clearLayout(m_actions);
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        action->setParent(button);
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        m_actions->addWidget(button);
    }
}

void SubjectView::refresh()
{
    const ResolvedSubject *subject = followSubject();
    m_form->setEnabled(subject && !editor().isBroken(subject->file));
    if (!subject) {
        // Halfway through an edit of the text, it may well come back.
        if (!m_source->isTyping())
            Q_EMIT subjectGone(m_subject.id);
        return;
    }
    showHead(*subject);
    m_form->display(*subject);
    showSource(*subject);
    if (std::exchange(m_isNew, false))
        m_source->reveal({subject->line, 1});
    Q_EMIT subjectShown();
}

void SubjectView::resizeEvent(QResizeEvent * /*event*/)
{
    // In a narrow window the form comes first, until the user says otherwise.
    constexpr int roomForBoth = 860;
    if (!m_sourceWasChosen)
        m_showSource->setChecked(width() >= roomForBoth);
}

const ResolvedSubject *SubjectView::followSubject()
{
    const ResolvedCompany &company = editor().resolved();
    if (m_subject.kind == SubjectKind::Company)
        return &company.settings;
    QStringList ids;
    for (const ResolvedSubject &subject : subjectsOf(company, m_subject.kind))
        ids.append(subject.subject.id);
    if (!ids.contains(m_subject.id)) {
        // Where its id is all that went and one other came, it was renamed.
        const QSet<QString> before(m_ids.begin(), m_ids.end());
        const QSet<QString> came = QSet<QString>(ids.begin(), ids.end()) - before;
        if (came.size() != 1 || ids.size() != m_ids.size())
            return nullptr;
        m_subject.id = *came.begin();
    }
    m_ids = ids;
    return company.find(m_subject);
}

void SubjectView::showHead(const ResolvedSubject &subject)
{
    const CardInfo card = headCard(editor().resolved(), subject);
    const bool hasId = m_subject.kind == SubjectKind::Agent || m_subject.kind == SubjectKind::Role;
    m_badge->setIcon(badgeOf(card));
    m_title->setText(card.title);
    m_subtitle->setText(hasId ? tr("%1 · id: %2").arg(card.subtitle, card.id) : card.subtitle);
}

void SubjectView::showSource(const ResolvedSubject &subject)
{
    const YamlDocument *builtIn = m_subject.kind == SubjectKind::Role ? builtInRole(m_subject.id) : nullptr;
    if (builtIn && subject.file.isEmpty())
        m_source->showFile("team/roles/" + m_subject.id + ".md", *builtIn);
    else
        m_source->showFile(subject.file);
}

} // namespace cadre

#pragma once

#include "desktop/team/live_view.h"

class QBoxLayout;
class QToolButton;

namespace cadre {

class IconLabel;
class PlainLabel;
class SourceView;
class SubjectForm;

// One agent, role or project, or the company: its form beside the file that holds it.
class SubjectView : public LiveView
{
    Q_OBJECT

public:
    SubjectView(SubjectKind kind, CompanyEditor &editor, QWidget *parent = nullptr);

    const Subject &subject() const { return m_subject; }
    void showSubject(const QString &id);
    void showProblem(const Problem &problem);
    void focusField(const QString &key);

    void addBackButton(QWidget *button);
    void setActions(const QList<QAction *> &actions);

Q_SIGNALS:
    void subjectRequested(const cadre::Subject &subject);
    void subjectShown();
    void subjectGone(const QString &id);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    const ResolvedSubject *followSubject();
    void showHead(const ResolvedSubject &subject);
    void showSource(const ResolvedSubject &subject);

    Subject m_subject;
    QStringList m_ids; // of all of its kind, as they last were
    bool m_isNew = true;
    bool m_sourceWasChosen = false;
    QBoxLayout *m_head;
    QBoxLayout *m_actions;
    IconLabel *m_badge;
    PlainLabel *m_title;
    PlainLabel *m_subtitle;
    SubjectForm *m_form;
    SourceView *m_source;
    QToolButton *m_showSource;
};

} // namespace cadre

"""The pages on visitors and on the site. The only conversation text in them is what its author sent as feedback."""

from assistant.web.admin.page import AdminPage
from assistant.web.admin.pages.embed import EmbedPage
from assistant.web.admin.pages.export import ExportPage
from assistant.web.admin.pages.feedback import FeedbackPage
from assistant.web.admin.pages.overview import OverviewPage
from assistant.web.admin.pages.review import ReviewPage
from assistant.web.admin.pages.settings import SettingsPage
from assistant.web.admin.pages.trial import TrialPage

PAGES: tuple[type[AdminPage], ...] = (
    OverviewPage,
    TrialPage,
    FeedbackPage,
    ReviewPage,
    ExportPage,
    SettingsPage,
    EmbedPage,
)

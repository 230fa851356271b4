package tricoin.analysis.page;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import tricoin.analysis.AnalysisSearch;
import tricoin.dataset.DatasetPanel;
import tricoin.platform.Slice;

/** The analyses of a dataset, on its page. */
@Singleton
class AnalysesPanel implements DatasetPanel {
    private final AnalysisSearch search;

    AnalysesPanel(AnalysisSearch search) {
        this.search = search;
    }

    @CheckedTemplate(basePath = "analysis")
    static class Templates {
        static native TemplateInstance panel(long datasetId, Slice<AnalysisSearch.Line> found);
    }

    @Override
    public String html(long datasetId) {
        return Templates.panel(datasetId, search.find(new AnalysisSearch.Criteria("", null, false, datasetId, 1)))
                .render();
    }
}

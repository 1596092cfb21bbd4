// Package sdkhalf holds the awkward names.
package sdkhalf

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

// New returns the half of the provider that is written with the SDK.
func New() *schema.Provider {
	return &schema.Provider{Schema: config(), ResourcesMap: resources(), DataSourcesMap: dataSources()}
}

func config() attributes {
	all := texts("config", "default", "from", "urn", "types", "provider")
	all["token"] = &schema.Schema{
		Type:        schema.TypeString,
		Required:    true,
		Sensitive:   true,
		DefaultFunc: schema.EnvDefaultFunc("AWKWARD_TOKEN", "unset"),
	}
	all["auth"] = block(texts("auth", "provider_auth"))
	return all
}

func resources() map[string]*schema.Resource {
	return map[string]*schema.Resource{
		"awkward_prose": oddlyDescribed(resource),

		// Prefixes.
		"awkward":     plainResource(),
		"other_thing": plainResource(),

		// Names that are not valid, or that the SDKs use themselves.
		"awkward_1f_record": plainResource(),
		"awkward_aux":       plainResource(),
		"awkward_config":    plainResource(),
		"awkward_doc":       plainResource(),
		"awkward_error":     plainResource(),
		"awkward_init":      plainResource(),
		"awkward_object":    plainResource(),
		"awkward_output":    plainResource(),
		"awkward_outputs":   plainResource(),
		"awkward_provider":  plainResource(),
		"awkward_utilities": plainResource(),

		// Names that look dangerous, but that the generators cope with.
		"awkward_import":       plainResource(),
		"awkward_index":        plainResource(),
		"awkward_string":       plainResource(),
		"awkward_route_map":    plainResource(),
		"awkward_route_output": plainResource(),
		"awkward_route_test":   plainResource(),
		"awkward_route_linux":  plainResource(),

		// Names that clash with each other, or with a generated helper.
		"awkward_backend_set": plainResource(),
		"awkward_backendset":  plainResource(),
		"awkward_route":       plainResource(),
		"awkward_route_args":  plainResource(),
		"awkward_route_state": plainResource(),

		// With the modules "compute" and "provider": a resource named like its module, and a reserved module.
		"awkward_compute":          plainResource(),
		"awkward_compute_instance": plainResource(),
		"awkward_provider_mirror":  plainResource(),

		// Members named like their C# class.
		"awkward_prefix": resource(attributes{
			"prefix":       text(),
			"prefix_args":  text(),
			"prefix_state": text(),
			"range":        blocks(texts("prefix_range", "prefix_range_args", "empty")),
		}),

		"awkward_reserved": resource(attributes{
			"6to4_interface": text(),
			"class":          text(),
			"constructor":    text(),
			"element_type":   text(),
			"empty":          text(),
			"get":            text(),
			"get_class":      text(),
			"get_provider":   text(),
			"lambda":         text(),
			"opts":           text(),
			"output":         text(),
			"output_state":   text(),
			"password":       {Type: schema.TypeString, Optional: true, Sensitive: true},
			"pulumi":         text(),
			"resource_name":  text(),
			"super":          text(),
			"urn":            text(),
			"utilities":      text(),
			"nested":         block(texts("elem", "element_type", "id", "pulumi", "urn", "802_1x")),
		}),

		// Attributes that come to the same name.
		"awkward_twins": resource(attributes{
			"ipv4":  text(),
			"ipv_4": text(),
			"rule":  textList(),
			"rules": textList(),
		}),

		// Nested types that come to the same name, or to that of a generated helper.
		"awkward_probe": resource(attributes{
			"http":       block(attributes{"header": blocks(texts("value"))}),
			"http_get":   block(texts("path")),
			"rule":       blocks(attributes{"match": block(texts("left"))}),
			"rule_array": block(texts("size")),
			"rule_match": block(texts("right")),
		}),
		"awkward_probe_http": resource(attributes{"header": blocks(texts("other"))}),

		// A name that may be made up, one that may not, and an id that is an input.
		"awkward_server":     resource(attributes{"name": {Type: schema.TypeString, Required: true}}),
		"awkward_dns_record": resource(attributes{"name": {Type: schema.TypeString, Required: true}}),
		"awkward_ticket":     resource(attributes{"id": {Type: schema.TypeString, Optional: true, Computed: true}, "title": text()}),
	}
}

func dataSources() map[string]*schema.Resource {
	return map[string]*schema.Resource{
		"awkward_prose": oddlyDescribed(dataSource),

		"awkward_1f_record": dataSource(texts("value")),
		"awkward_route":     dataSource(texts("value")),
		"awkward_reserved":  dataSource(texts("dict", "empty", "get_reserved_result", "opts", "pulumi", "str", "urn")),

		"awkward_zone": dataSource(attributes{
			"filter": blocks(texts("value")),
			"output": block(texts("value")),
			"result": blocks(texts("value")),
		}),
		"awkward_zone_filter": dataSource(texts("value")),

		"awkward_job":        dataSource(texts("value")),
		"awkward_job_output": dataSource(texts("value")),
		"awkward_job_plain":  dataSource(texts("value")),
		"awkward_job_result": dataSource(texts("value")),
	}
}

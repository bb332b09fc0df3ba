translations = i18n.gettext('peril', preset: 'glib', args: ['--no-location', '--add-comments=Translators:', '--copyright-holder=The Peril contributors'])
